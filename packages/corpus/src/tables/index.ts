export { type Address, parseAddress, parseUrl } from './address.js';
export { type Bytes, peek, readBytes } from './bytes.js';
export {
  ADDRESSES,
  type Entry,
  type ListSchema,
  readEntries,
  readUrlList,
  TEACHERS,
  VISITS,
} from './lists.js';
export { problemReporter, quoted, type ReportProblem, type TableProblem } from './problem.js';
export { nameOf, plainName, type Row, type Schema } from './schema.js';
export { readTable } from './table.js';
