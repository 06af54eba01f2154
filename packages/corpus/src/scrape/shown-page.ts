import { isHidden, walk } from '@weblode/html-tree';
import type { Corpus } from '../corpus.js';
import { noSuchDocument } from '../errors.js';

/** A text, the start of an element, or with null the end of one. */
export type ShownPart =
  string | { name: string; address?: string; alt?: string; columns?: number; rows?: number } | null;

export interface ShownPage {
  id: string;
  parts: ShownPart[];
  /** It is too long to show whole. */
  isCut: boolean;
}

const MOST_PARTS = 50_000;

/**
 * What a reader sees of a stored page, for picking values from. It has no scripts, styles or other
 * attributes, so whoever shows it has nothing to run or fetch.
 *
 * @throws {CorpusError} `not-found`
 */
export async function showPage({ store }: Corpus, id: string): Promise<ShownPage> {
  const page = await store.documents.get(id, ['tree']);
  if (!page) throw noSuchDocument(id);
  const parts: ShownPart[] = [];
  walk(page.tree, {
    start(element) {
      if (isHidden(element) || element.name === 'svg' || parts.length > MOST_PARTS) return false;
      const { href, src, alt, colspan, rowspan } = element.attributes;
      return parts.push({
        name: element.name,
        address: href ?? src,
        alt,
        columns: Number(colspan) || undefined,
        rows: Number(rowspan) || undefined,
      });
    },
    text: (text) => parts.push(text),
    end: () => parts.push(null),
  });
  return { id, parts: parts.slice(0, MOST_PARTS), isCut: parts.length > MOST_PARTS };
}
