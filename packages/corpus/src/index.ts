export type {
  DocumentPassage,
  Highlight,
  PassageHit,
  PassageSearchOptions,
  SearchHit,
  SearchOptions,
} from '@weblode/store';
export {
  type DocumentDetail,
  getDocument,
  labelDocumentsById,
  listDocuments,
  removeDocumentsById,
  searchPage,
  searchPassagesPage,
} from './browse.js';
export { type CopySummary, copyCorpus } from './copy.js';
export type { Corpus } from './corpus.js';
export {
  labelDocuments,
  removeDocuments,
  search,
  searchPassages,
} from './documents.js';
export { CorpusError, type CorpusErrorCode } from './errors.js';
export {
  type ExportedDocument,
  type ExportOptions,
  exportDocuments,
  exportPassages,
} from './export/export.js';
export { exportToFolder, type FolderOptions } from './export/folder.js';
export {
  type EmbeddedRow,
  openingOf,
  type RenderOptions,
  renderDocument,
} from './export/render.js';
export { exportToTable, type TableOptions } from './export/table.js';
export { countFacets, type Facets } from './facets.js';
export { type AddOptions, type AddSummary, addFiles } from './files/add.js';
export { type AddedDocument, addDocument } from './files/add-document.js';
export { type AddedUpload, addUpload, type UploadOptions } from './files/add-upload.js';
export { type FilterSummary, summarizeFilters } from './filters.js';
export type { ReadingOptions } from './ingest/pack.js';
export type { FileProblem } from './ingest/store-all.js';
export { renameLabel } from './labels.js';
export { type CorpusOptions, openCorpus } from './open.js';
export type { Page, PageOptions } from './page.js';
export type { Where } from './selection.js';
export type { Progress, TaskOptions } from './task.js';
