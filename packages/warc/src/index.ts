export { type Capture, type MissedCapture, readCaptures } from './captures.js';
export { WarcError, type WarcErrorCode } from './errors.js';
export type { Exchange } from './exchange.js';
export { isWarc, readRecords, type WarcRecord, type WarcSource } from './records.js';
export { WarcWriter } from './writer.js';
