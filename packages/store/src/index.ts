export { type CopyOptions, copyStore } from './copy/copy.js';
export type {
  BodyPart,
  DocumentBody,
  DocumentSummary,
  NewDocument,
  StoredDocument,
} from './documents/document.js';
export type {
  Annotation,
  Documents,
  ReadOptions,
  Tally,
  TallyField,
} from './documents/documents.js';
export type { DocumentPassage } from './documents/passages.js';
export type { Selection } from './documents/selection.js';
export type { TemplateWorkers } from './documents/site-templates.js';
export type { PutResult } from './documents/write.js';
export { mayOnlyRead, StoreError, type StoreErrorCode } from './errors.js';
export type { Condition, Origin, PackedDocument, PackedPiece, Packing } from './pack/packed.js';
export { packDocument } from './pack/packer.js';
export type { TemplateJob } from './pack/templates.js';
export { findMatches, type Highlight } from './search/matcher.js';
export type { SearchHit, SearchOptions } from './search/search.js';
export type { PassageHit, PassageSearchOptions } from './search/search-passages.js';
export { type OpenOptions, openStore, type Store } from './store.js';
