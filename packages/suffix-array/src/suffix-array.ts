import { toDenseAlphabet } from './alphabet.js';
import { sortSuffixes } from './sais.js';
import { kindOf, type Sequence, symbolsOf } from './sequence.js';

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
  const { symbols, alphabetSize } = toDenseAlphabet(symbolsOf(sequence));
  const starts = new Int32Array(symbols.length);
  sortSuffixes(symbols, alphabetSize, starts);
  return { sequence, starts };
}
