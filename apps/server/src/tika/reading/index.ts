export {
  listDetectors,
  listParsers,
  outlineOf,
  outlineOfMimeTypes,
  TIKA_VERSION,
} from './catalogue.js';
export { EntryNames } from './entry-names.js';
export { entriesToJson, toXmp } from './metadata.js';
export {
  type Handler,
  type Job,
  readEmbedded,
  readInline,
  readMetadata,
  readRecursively,
} from './read.js';
