import { parseHtml } from '@weblode/html-tree';
import { openStore, packDocument } from '@weblode/store';

const WORDS = 100;
const VOCABULARY = 50_000;
const BATCH = 1000;

/**
 * Stores made-up documents of 100 words, and returns how many are duplicates. Of every hundred, one
 * is an exact copy of the first document, one is a near copy of it, and eight are near copies of
 * the document before them.
 */
export async function storeDocuments(database: string, count: number): Promise<number> {
  await using store = await openStore(database, { create: true });
  const blank = {
    title: null,
    mime: 'text/plain',
    language: null,
    metadata: {},
    links: [],
    tree: parseHtml(''),
  };
  let duplicates = 0;
  for (let start = 0; start < count; start += BATCH) {
    const batch = Array.from({ length: BATCH }, (_, i) => {
      const copy = copyAt(start + i);
      if (copy) duplicates++;
      const id = `https://example.com/articles/${start + i}`;
      return packDocument({ ...blank, id, text: copy ?? originalAt(start + i) });
    });
    await store.documents.put(batch);
  }
  return duplicates;
}

function copyAt(number: number): string | null {
  if (number % 100 === 9) return originalAt(0);
  if (number % 100 === 19) return `${originalAt(0)} visitor ${number}`;
  return number % 10 === 9 ? `reprinted from elsewhere ${originalAt(number - 1)}` : null;
}

/** Word frequencies fall as 1 / rank, as in real text. */
function originalAt(number: number): string {
  const words = Array.from({ length: WORDS }, (_, i) => {
    const rank = Math.floor(VOCABULARY ** fractionAt(number * WORDS + i));
    return `w${rank.toString(36)}`;
  });
  return words.join(' ');
}

/** A repeatable stand-in for `Math.random`. */
function fractionAt(index: number): number {
  let bits = Math.imul(index ^ (index >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
