export { WordPatternError, type WordPatternErrorCode } from './errors.js';
export { IndexBuilder, type Segment } from './indexing/index-builder.js';
export type { Occurrence, SequenceIndex } from './indexing/sequence-index.js';
export {
  findMatch,
  formatPattern,
  type MinedPattern,
  type Pattern,
  type Token,
} from './pattern.js';
export type { Labels } from './search/labels.js';
export type { Measure } from './search/measures.js';
export { DEFAULT_SETTINGS, type SearchOptions, type SearchSettings } from './search/options.js';
export {
  minePatterns,
  PatternSearch,
  type SearchProgress,
  type SearchResult,
  type Sequence,
} from './search/pattern-search.js';
