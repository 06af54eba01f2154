import type { DocumentIndex } from './document-index.js';
import { maximalRepeats, type Repeat } from './maximal-repeats.js';

/** A column of zeros has as many repeats as cells, each with as many occurrences: look at a few. */
const OCCURRENCES_TRIED = 16;

/**
 * The passages that two or more documents share, without their variants.
 *
 * A footer on a thousand pages is also, with the word before it, a repeat on two of them, and so on
 * in endless variants. So repeats are taken in order of the symbols they duplicate, and one is kept
 * only if somewhere it has `minLength` symbols that lie in none kept before.
 */
export function distinctRepeats(
  index: DocumentIndex,
  { minLength = 1, limit }: { minLength?: number; limit?: number } = {},
): Repeat[] {
  const duplicated = ({ length, documents }: Repeat): number => length * (documents - 1);
  const repeats = [...maximalRepeats(index, { minLength, minDocuments: 2 })];
  repeats.sort((a, b) => duplicated(b) - duplicated(a) || b.length - a.length);

  const { starts, offsets } = index;
  const uncovered = new UncoveredPositions(offsets[offsets.length - 1]);
  const addsEnough = ({ from, to, length }: Repeat): boolean => {
    const step = Math.ceil((to - from) / OCCURRENCES_TRIED);
    for (let rank = from; rank < to; rank += step) {
      if (uncovered.hasAtLeast(minLength, starts[rank], starts[rank] + length)) return true;
    }
    return false;
  };
  const kept: Repeat[] = [];
  for (const repeat of repeats) {
    if (!addsEnough(repeat)) continue;
    if (kept.push(repeat) === limit) break;
    for (const start of starts.subarray(repeat.from, repeat.to)) {
      uncovered.cover(start, start + repeat.length);
    }
  }
  return kept;
}

/** Steps over covered stretches in nearly constant time, as a union-find with path halving. */
class UncoveredPositions {
  /** A position itself while it is uncovered, else some later position. */
  readonly #next: Int32Array;

  constructor(size: number) {
    this.#next = new Int32Array(size + 1).map((_, position) => position);
  }

  hasAtLeast(count: number, start: number, end: number): boolean {
    let found = 0;
    for (let at = this.#first(start); at < end && found < count; at = this.#first(at + 1)) found++;
    return found === count;
  }

  cover(start: number, end: number): void {
    for (let at = this.#first(start); at < end; at = this.#first(at)) this.#next[at] = at + 1;
  }

  #first(from: number): number {
    const next = this.#next;
    let at = from;
    while (next[at] !== at) {
      next[at] = next[next[at]];
      at = next[at];
    }
    return at;
  }
}
