import { IN_TITLE, OUTSIDE_MAIN, type Postings } from './index/postings.js';

const K1 = 1.5;
const B = 0.65;

/** What a word in the title adds, where one use in the text gives about 1 and many give 2.5. */
const TITLE_CREDIT = 1;

/** BM25's credit for a word's count in a text whose length is given as a multiple of the mean. */
export function saturate(count: number, length: number): number {
  return (count * (K1 + 1)) / (count + K1 * (1 - B + B * length));
}

/** A term's entries in one language, with what it earns in each before its rarity counts. */
export interface Impacts {
  /** A place in the index's `languages`. */
  readonly language: number;
  readonly entries: Int32Array;
  readonly impacts: Float32Array;
}

/** The impact of a term outside the main content: it ranks what has no other, and moves nothing else. */
export const TRACE = Math.fround(1e-6);

/** Both `languages` and `lengths` go by entry. */
export function impactsOf(
  { entries, values, length }: Postings,
  languages: Uint16Array,
  lengths: Float32Array,
): Impacts[] {
  const counts: number[] = [];
  for (let i = 0; i < length; i++) {
    const language = languages[entries[i]];
    counts[language] = (counts[language] ?? 0) + 1;
  }
  // One buffer, since each costs far more than a view of one.
  const buffer = new ArrayBuffer(8 * length);
  let offset = 0;
  const lists = counts.map((count, language) => {
    const start = offset;
    offset += 8 * count;
    return {
      language,
      entries: new Int32Array(buffer, start, count),
      impacts: new Float32Array(buffer, start + 4 * count, count),
    };
  });
  for (let i = length - 1; i >= 0; i--) {
    const entry = entries[i];
    const value = values[i];
    const list = lists[languages[entry]];
    const at = --counts[list.language];
    list.entries[at] = entry;
    list.impacts[at] =
      value === OUTSIDE_MAIN
        ? TRACE
        : saturate(value >> 1, lengths[entry]) + (value & IN_TITLE) * TITLE_CREDIT + TRACE;
  }
  return lists.filter(Boolean);
}
