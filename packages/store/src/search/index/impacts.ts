import { saturate, TITLE_CREDIT } from '../bm25.js';
import { IN_TITLE, OUTSIDE_MAIN, type Postings } from './postings.js';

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
