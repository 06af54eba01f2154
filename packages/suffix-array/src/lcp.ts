import { symbolsOf } from './sequence.js';
import type { SuffixArray } from './suffix-array.js';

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
