import type { Symbols } from '../sequence.js';

const DIGIT_BITS = 16;
const DIGIT_COUNT = 1 << DIGIT_BITS;

/** Symbols in `0..alphabetSize - 1`, few enough to give each one a bucket. */
export interface DenseText {
  readonly symbols: Symbols;
  readonly alphabetSize: number;
}

/** Renumbers the symbols, in order, only if they are negative or far apart. Takes O(n). */
export function toDenseAlphabet(symbols: Symbols): DenseText {
  if (symbols.BYTES_PER_ELEMENT === 1) return { symbols, alphabetSize: 256 };
  let least = 0;
  let greatest = 0;
  for (let i = 0; i < symbols.length; i++) {
    if (symbols[i] < least) least = symbols[i];
    if (symbols[i] > greatest) greatest = symbols[i];
  }
  const alphabetSize = greatest - least + 1;
  if (alphabetSize > symbols.length + DIGIT_COUNT) return replaceByRanks(symbols);
  if (least === 0) return { symbols, alphabetSize };
  return { symbols: symbols.map((symbol) => symbol - least), alphabetSize };
}

function replaceByRanks(symbols: Symbols): DenseText {
  const positions = new Int32Array(symbols.length).map((_, position) => position);
  const byLowDigit = sortByDigit(positions, (at) => symbols[at] & (DIGIT_COUNT - 1));
  const sorted = sortByDigit(byLowDigit, (at) => (symbols[at] >> DIGIT_BITS) + DIGIT_COUNT / 2);
  const ranks = new Int32Array(symbols.length);
  let rank = 0;
  for (let i = 1; i < sorted.length; i++) {
    if (symbols[sorted[i]] !== symbols[sorted[i - 1]]) rank++;
    ranks[sorted[i]] = rank;
  }
  return { symbols: ranks, alphabetSize: rank + 1 };
}

/** One stable pass of a radix sort. */
function sortByDigit(positions: Int32Array, digitAt: (position: number) => number): Int32Array {
  const next = new Int32Array(DIGIT_COUNT + 1);
  for (const position of positions) next[digitAt(position) + 1]++;
  for (let digit = 1; digit < DIGIT_COUNT; digit++) next[digit] += next[digit - 1];
  const sorted = new Int32Array(positions.length);
  for (const position of positions) sorted[next[digitAt(position)]++] = position;
  return sorted;
}
