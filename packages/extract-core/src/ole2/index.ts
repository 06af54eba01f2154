export { type CompoundStorage, type CompoundStream, openCompoundFile } from './compound-file.js';
export {
  buildCompoundFile,
  type OleObject,
  readWrappedFile,
  type StreamsByPath,
  unwrapNativeData,
  unwrapOleObject,
} from './embedded-object.js';
export { isCompoundFile } from './sectors.js';
export { readSummary } from './summary.js';
