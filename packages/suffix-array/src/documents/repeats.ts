import { assertCount } from '../errors.js';
import { firstRank, type Interval } from '../intervals.js';
import { symbolAt } from '../sequence.js';
import { type DocumentIndex, occurrenceAt } from './document-index.js';

export interface RepeatOptions {
  /** Default 1. */
  readonly minLength?: number;
  /** The fewest different documents that a repeat must be in. Default 1. */
  readonly minDocuments?: number;
}

/** The ranks of a repeat's occurrences, and how many different documents they are in. */
export interface Repeat extends Interval {
  readonly documents: number;
}

/** An interval whose last rank has not been reached. */
interface Open {
  readonly from: number;
  readonly length: number;
  /** How many of its suffixes are not the first of their document in it. */
  revisits: number;
}

/**
 * Visits each substring that occurs twice or more and that would lose an occurrence if it grew at
 * either end. There are fewer than n, and the walk takes O(n log n) at worst. Documents are counted
 * as in Hui, "Color Set Size Problem with Applications to String Matching" (1992).
 *
 * @throws {SuffixArrayError} `invalid-option`
 */
export function* maximalRepeats(
  index: DocumentIndex,
  { minLength = 1, minDocuments = 1 }: RepeatOptions = {},
): Generator<Repeat> {
  assertCount('minLength', minLength, 1);
  assertCount('minDocuments', minDocuments, 1);
  const { documents, starts, lcp } = index;
  /** Nested, outermost first. */
  const open: Open[] = [{ from: 0, length: 0, revisits: 0 }];
  // A document not yet met is charged to the root, which nobody reads.
  const lastRankIn = new Int32Array(documents.length).fill(-1);
  let symbolBefore = Number.NaN;
  /** The latest rank whose suffix follows another symbol than the previous rank's does. */
  let lastChange = 0;

  for (let rank = 0, to = 1; rank < lcp.length; rank++, to++) {
    const shared = to < lcp.length && lcp[to] >= minLength ? lcp[to] : 0;
    if (lcp[rank] < minLength && shared === 0) continue;
    const { document, offset } = occurrenceAt(index, starts[rank]);
    // NaN equals nothing, as the start of a document must not.
    const symbol = offset === 0 ? Number.NaN : symbolAt(documents[document], offset - 1);
    if (symbol !== symbolBefore) lastChange = rank;
    symbolBefore = symbol;
    const previous = lastRankIn[document];
    lastRankIn[document] = rank;
    const innermostWithBoth = firstRank(1, open.length, (depth) => open[depth].from > previous) - 1;
    open[innermostWithBoth].revisits++;

    // The intervals end that are longer than what this rank shares with the next.
    let inner = { from: rank, revisits: 0 };
    while (open[open.length - 1].length > shared) {
      const { from, length, revisits } = open.pop() as Open;
      inner = { from, revisits: revisits + inner.revisits };
      const count = to - from - inner.revisits;
      if (lastChange > from && count >= minDocuments) yield { from, to, length, documents: count };
    }
    const outer = open[open.length - 1];
    if (outer.length === shared) outer.revisits += inner.revisits;
    else open.push({ from: inner.from, length: shared, revisits: inner.revisits });
  }
}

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
  // A union-find with path halving steps over covered stretches in nearly constant time. A position
  // leads to itself while it is uncovered, and else to some later one.
  const next = new Int32Array(offsets[offsets.length - 1] + 1).map((_, position) => position);
  function firstUncovered(from: number): number {
    let at = from;
    for (; next[at] !== at; at = next[at]) next[at] = next[next[at]];
    return at;
  }
  const addsEnough = ({ from, to, length }: Repeat): boolean => {
    const step = Math.ceil((to - from) / OCCURRENCES_TRIED);
    for (let rank = from; rank < to; rank += step) {
      let found = 0;
      for (
        let at = firstUncovered(starts[rank]);
        at < starts[rank] + length;
        at = firstUncovered(at + 1)
      ) {
        if (++found === minLength) return true;
      }
    }
    return false;
  };
  const kept: Repeat[] = [];
  for (const repeat of repeats) {
    if (!addsEnough(repeat)) continue;
    if (kept.push(repeat) === limit) break;
    for (const start of starts.subarray(repeat.from, repeat.to)) {
      const end = start + repeat.length;
      for (let at = firstUncovered(start); at < end; at = firstUncovered(at)) next[at] = at + 1;
    }
  }
  return kept;
}
