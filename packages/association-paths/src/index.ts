export type { Measure, Pattern } from '@weblode/word-patterns';
export { AssociationPathError, type AssociationPathErrorCode } from './errors.js';
export {
  type Cover,
  type CoverOptions,
  coverPaths,
  type Performance,
  type Rule,
} from './filtering/cover-paths.js';
export {
  createFilter,
  type FilterOptions,
  type PathFilter,
  type PathMatch,
} from './filtering/path-filter.js';
export { labelByKeyword, wordsOfKeyword } from './labels/keywords.js';
export type { Counts, Labels } from './labels/labels.js';
export { balanceLengths } from './labels/labels.js';
export {
  type MinedRow,
  type MineOptions,
  type MiningResult,
  minePaths,
} from './mining/mine-paths.js';
export type { Example, PathRow } from './mining/rows.js';
export type { PathSearchOptions } from './mining/search.js';
export type { PageIndex } from './pages/page-index.js';
export { type IndexOptions, indexPages } from './pages/page-index.js';
export type { Page, Pages, ReadingOptions } from './pages/page-texts.js';
export { findTemplates, type Templates } from './pages/templates.js';
export type { Highlight, MarkedText } from './patterns/marked-text.js';
export { cssSelectorOf, formatPattern, parsePattern } from './patterns/pattern-text.js';
export type { Progress, TaskOptions } from './task.js';
