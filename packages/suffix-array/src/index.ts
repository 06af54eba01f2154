export { distinctRepeats } from './documents/distinct-repeats.js';
export {
  type DocumentIndex,
  indexDocuments,
  type Occurrence,
  occurrencesOf,
} from './documents/document-index.js';
export {
  type LongestRepeatOptions,
  longestCommonSubstring,
  longestRepeats,
  type RepeatedSequence,
} from './documents/longest.js';
export { maximalRepeats, type Repeat, type RepeatOptions } from './documents/maximal-repeats.js';
export {
  type ConcordanceLine,
  type ConcordanceOptions,
  concordance,
  countInDocuments,
  locateInDocuments,
} from './documents/search.js';
export { SuffixArrayError, type SuffixArrayErrorCode } from './errors.js';
export { childIntervals, findInterval, type Interval, lcpIntervals } from './intervals.js';
export { buildLcp } from './lcp.js';
export { countOccurrences, locateOccurrences } from './occurrences.js';
export { loadDocumentIndex, loadSuffixArray, saveIndex } from './saving/indexes.js';
export type { Pattern, Sequence, Slice } from './sequence.js';
export { buildSuffixArray, type SuffixArray } from './suffix-array.js';
