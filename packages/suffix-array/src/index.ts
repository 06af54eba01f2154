export { SuffixArrayError, type SuffixArrayErrorCode } from './errors.js';
export { childIntervals, findInterval, type Interval, lcpIntervals } from './intervals.js';
export { buildLcp } from './lcp.js';
export { countOccurrences, locateOccurrences } from './occurrences.js';
export type { Pattern, Sequence } from './sequence.js';
export { buildSuffixArray, type SuffixArray } from './suffix-array.js';
