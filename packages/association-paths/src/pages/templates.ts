import { words } from '@weblode/text';
import { paceOf, type TaskOptions } from '../task.js';
import { type Pages, type ReadingOptions, type TagPath, textsOf } from './page-texts.js';

/** The fingerprints of segments that are part of a site's frame rather than of any page. */
export type Templates = ReadonlySet<number>;

const LEAST_PAGES = 5;
const ONE_PAGE_IN = 10;

/** 53 bits that stand for a segment's full path and words, so that neither need be kept. */
export function fingerprintOf(path: TagPath, segmentWords: readonly string[]): number {
  const text = `${path}\n${segmentWords.join(' ')}`;
  let low = 0x811c9dc5;
  let high = 0;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(i), 0x9e3779b1) + 1;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** @param pages The fingerprints of each page's segments, at eight bytes each. */
export function templatesAmong(pages: readonly Float64Array[]): Templates {
  const least = Math.max(LEAST_PAGES, Math.ceil(pages.length / ONE_PAGE_IN));
  const all = concatenated(pages.map((page) => Float64Array.from(new Set(page)))).sort();
  return new Set(all.filter((fingerprint, i) => fingerprint === all[i + least - 1]));
}

export function concatenated(pages: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(pages.reduce((sum, page) => sum + page.length, 0));
  let filled = 0;
  for (const page of pages) {
    all.set(page, filled);
    filled += page.length;
  }
  return all;
}

/**
 * Finds the segments whose full path and words recur on at least five pages and a tenth of them
 * all: menus, footers and the like. A filter that is given them passes over them.
 */
export async function findTemplates(
  pages: Pages,
  options: ReadingOptions & TaskOptions = {},
): Promise<Templates> {
  const fingerprints: Float64Array[] = [];
  const pace = paceOf(options);
  for await (const page of pages) {
    const own = Float64Array.from(textsOf(page, options), ({ path, text }) =>
      fingerprintOf(path, words(text)),
    );
    await pace({ phase: 'Finding templates', done: fingerprints.push(own) });
  }
  return templatesAmong(fingerprints);
}
