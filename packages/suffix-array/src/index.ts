export {
  type ConcordanceLine,
  type ConcordanceOptions,
  concordance,
  countInDocuments,
  type DocumentIndex,
  indexDocuments,
  locateInDocuments,
  type Occurrence,
  occurrencesOf,
} from './documents/document-index.js';
export {
  type LongestRepeatOptions,
  longestCommonSubstring,
  longestRepeats,
  type RepeatedSequence,
} from './documents/longest.js';
export {
  distinctRepeats,
  maximalRepeats,
  type Repeat,
  type RepeatOptions,
} from './documents/repeats.js';
export { SuffixArrayError, type SuffixArrayErrorCode } from './errors.js';
export {
  childIntervals,
  countOccurrences,
  findInterval,
  type Interval,
  lcpIntervals,
  locateOccurrences,
} from './intervals.js';
export { loadDocumentIndex, loadSuffixArray, saveIndex } from './saving.js';
export type { Pattern, Sequence, Slice } from './sequence.js';
export { buildLcp, buildSuffixArray, type SuffixArray } from './suffix-array.js';
