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
