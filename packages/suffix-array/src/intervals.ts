import { refuseSequence, SuffixArrayError } from './errors.js';
import { type Pattern, type Sequence, symbolAt } from './sequence.js';
import type { SuffixArray } from './suffix-array.js';

/** The ranks `from` up to but excluding `to`, whose suffixes share their first `length` symbols. */
export interface Interval {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/**
 * Finds the ranks of the suffixes that start with a pattern, in O(m log n) time. With no match,
 * `from` equals `to`. The empty pattern matches every suffix.
 *
 * @param within The interval of an earlier pattern, which this one then continues.
 * @throws {SuffixArrayError} `invalid-sequence` if only one of the index and the pattern is a string.
 */
export function findInterval<S extends Sequence>(
  index: SuffixArray<S>,
  pattern: Pattern<S>,
  within: Interval = { from: 0, to: index.starts.length, length: 0 },
): Interval {
  assertSameKind(index.sequence, pattern);
  const orderAt = (rank: number): number =>
    compareToPattern(index.sequence, index.starts[rank] + within.length, pattern);
  const from = firstRank(within.from, within.to, (rank) => orderAt(rank) >= 0);
  const to = firstRank(from, within.to, (rank) => orderAt(rank) > 0);
  return { from, to, length: within.length + pattern.length };
}

/**
 * Splits an interval by the symbol that comes next, smallest first: one step down the suffix trie.
 * Each child costs O(log n). A suffix with no next symbol is in no child.
 */
export function* childIntervals(
  { sequence, starts }: SuffixArray,
  { from, to, length }: Interval,
): Generator<Interval & { readonly symbol: number }> {
  let first = from < to && starts[from] + length === sequence.length ? from + 1 : from;
  while (first < to) {
    const symbol = symbolAt(sequence, starts[first] + length);
    const end = firstRank(first, to, (rank) => symbolAt(sequence, starts[rank] + length) > symbol);
    yield { from: first, to: end, length: length + 1, symbol };
    first = end;
  }
}

/**
 * Visits each substring that occurs twice or more and is not always followed by the same symbol:
 * the inner nodes of the suffix tree, without the root. Children come before their parents, and
 * the whole walk takes O(n) (Abouelhoda, Kurtz and Ohlebusch, 2004).
 */
export function* lcpIntervals(lcp: Int32Array): Generator<Interval> {
  const open = [{ from: 0, length: 0 }];
  for (let rank = 1; rank <= lcp.length; rank++) {
    const shared = rank < lcp.length ? lcp[rank] : 0;
    let from = rank - 1;
    for (let top = open[open.length - 1]; shared < top.length; top = open[open.length - 1]) {
      open.pop();
      from = top.from;
      yield { from, to: rank, length: top.length };
    }
    if (shared > open[open.length - 1].length) open.push({ from, length: shared });
  }
}

/** Binary search for where a test that goes from false to true first holds; `to` if nowhere. */
export function firstRank(from: number, to: number, holds: (rank: number) => boolean): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Zero if the suffix starts with the pattern, else the sign of suffix minus pattern. */
export function compareToPattern(sequence: Sequence, start: number, pattern: Pattern): number {
  for (let i = 0; i < pattern.length; i++) {
    if (start + i >= sequence.length) return -1;
    const difference = symbolAt(sequence, start + i) - symbolAt(pattern, i);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function assertSameKind(sequence: Sequence, pattern: Pattern): void {
  if (typeof pattern?.length !== 'number') {
    refuseSequence('A pattern is a string or a list of numbers.');
  }
  if ((typeof sequence === 'string') === (typeof pattern === 'string')) return;
  throw new SuffixArrayError(
    'invalid-sequence',
    typeof pattern === 'string'
      ? 'This index holds numbers, but the pattern is a string. Encode it as the indexed text was encoded.'
      : 'This index holds text, so the pattern must be a string.',
  );
}

/** Counts a pattern's occurrences, overlapping ones too, in O(m log n) however many there are. */
export function countOccurrences<S extends Sequence>(
  index: SuffixArray<S>,
  pattern: Pattern<S>,
): number {
  const { from, to } = findInterval(index, pattern);
  return to - from;
}

/** Where a pattern starts, in ascending order. For c occurrences this takes O(m log n + c log c). */
export function locateOccurrences<S extends Sequence>(
  index: SuffixArray<S>,
  pattern: Pattern<S>,
): Int32Array {
  const { from, to } = findInterval(index, pattern);
  return index.starts.slice(from, to).sort();
}
