import { findInterval } from './intervals.js';
import type { Pattern, Sequence } from './sequence.js';
import type { SuffixArray } from './suffix-array.js';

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
