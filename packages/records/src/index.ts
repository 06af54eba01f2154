export type { Address } from './address.js';
export { type Bytes, peek, readBytes } from './bytes.js';
export {
  ADDRESSES,
  type Entry,
  LABELLED_EXAMPLES,
  type ListSchema,
  readEntries,
  readUrlList,
  VISITS,
} from './lists.js';
export {
  problemReporter,
  quoted,
  RecordsError,
  type RecordsErrorCode,
  type ReportProblem,
  type TableProblem,
  withoutPasswords,
} from './problem.js';
export { nameOf, plainName, type Row, type Schema } from './schema.js';
export { type Cells, guessSeparator, RowSplitter } from './split.js';
export { readTable } from './table.js';
export { csvLine, type Rows, toCsv, toJsonLines } from './write.js';
