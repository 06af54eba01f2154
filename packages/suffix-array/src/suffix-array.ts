import { assertFits, kindOf, type Sequence, symbolsOf } from './sequence.js';
import { toDenseAlphabet } from './sorting/alphabet.js';
import { sortInKernel } from './sorting/kernel.js';
import { sortPlainly } from './sorting/sais.js';

export interface SuffixArray<S extends Sequence = Sequence> {
  /** What was indexed. It is not copied, so do not change it. */
  readonly sequence: S;
  /** Where each suffix starts, smallest suffix first. A place in this array is a *rank*. */
  readonly starts: Int32Array;
}

/**
 * Sorts the suffixes of a sequence in O(n) time, whatever it holds (SA-IS).
 *
 * Strings are ordered by UTF-16 code unit, as `<` orders them, and integers by signed value. No
 * value is reserved and no sentinel is added, so `starts` is as long as the sequence.
 *
 * @throws {SuffixArrayError} `invalid-sequence` for any other type; `too-long` if it cannot fit.
 * @example buildSuffixArray('cocoa').starts; // => Int32Array [4, 2, 0, 3, 1]
 */
export function buildSuffixArray<S extends Sequence>(sequence: S): SuffixArray<S> {
  kindOf(sequence);
  assertFits(sequence.length);
  const text = toDenseAlphabet(symbolsOf(sequence));
  return { sequence, starts: sortInKernel(text) ?? sortPlainly(text) };
}

const NO_SUFFIX = -1;

/**
 * For each rank, the length of the prefix that its suffix shares with the one ranked before it.
 * The first entry is 0. Takes O(n) time, and 4n bytes beside the result.
 *
 * This is the Φ form (Kärkkäinen, Manzini and Puglisi, 2009) of Kasai et al. (2001): in text order,
 * each length is at least the previous one less 1, so comparisons never start afresh.
 */
export function buildLcp({ sequence, starts }: SuffixArray): Int32Array {
  const symbols = symbolsOf(sequence);
  const size = starts.length;
  // Holds each position's predecessor in suffix order, until its length replaces that.
  const byPosition = new Int32Array(size);
  for (let rank = 0; rank < size; rank++) {
    byPosition[starts[rank]] = rank === 0 ? NO_SUFFIX : starts[rank - 1];
  }
  for (let at = 0, shared = 0; at < size; at++) {
    const before = byPosition[at];
    const limit = before === NO_SUFFIX ? 0 : size - Math.max(at, before);
    while (shared < limit && symbols[at + shared] === symbols[before + shared]) shared++;
    byPosition[at] = shared;
    if (shared > 0) shared--;
  }
  const lcp = new Int32Array(size);
  for (let rank = 0; rank < size; rank++) lcp[rank] = byPosition[starts[rank]];
  return lcp;
}
