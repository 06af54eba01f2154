import type { SoundFormat } from '@weblode/sound-links';
import type { Corpus } from '../corpus.js';
import type { SoundOptions } from './filters.js';
import { linkedFiles } from './list.js';

export interface SoundSummary {
  links: number;
  /** Distinct URLs. */
  files: number;
  pagesWithSound: number;
  /** Commonest first. Null stands for not known. */
  formats: { format: SoundFormat | null; files: number }[];
}

/** The first figures of the report, without the cost of reading any words. */
export async function summarizeSounds(
  corpus: Corpus,
  options: SoundOptions = {},
): Promise<SoundSummary> {
  const files = new Map<string, SoundFormat | null>();
  const pages = new Set<string>();
  let links = 0;
  for await (const { link, file } of linkedFiles(corpus, options)) {
    if (file.state === 'not-audio') continue;
    files.set(file.url, file.format);
    pages.add(link.page);
    links++;
  }
  const formats = tally(files.values()).map(([format, count]) => ({ format, files: count }));
  return { links, files: files.size, pagesWithSound: pages.size, formats };
}

/** Each value with its count, commonest first. */
export function tally<Value>(values: Iterable<Value>): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}
