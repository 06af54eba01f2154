export type {
  DocumentPassage,
  Highlight,
  PassageHit,
  PassageSearchOptions,
  SearchHit,
  SearchOptions,
} from '@weblode/store';

export { type CopySummary, copyCorpus } from './copy.js';
export type { Corpus, Progress, TaskOptions, Where } from './corpus.js';
export { countFacets, type Facets, type FilterSummary, summarizeFilters } from './counts.js';
export type { Choice, DocumentDetail } from './documents.js';
export {
  getDocument,
  labelDocuments,
  listDocuments,
  removeDocuments,
  renameLabel,
  search,
  searchPage,
  searchPassages,
} from './documents.js';
export { CorpusError, type CorpusErrorCode } from './errors.js';
export type { ExportedDocument, ExportOptions, TableOptions } from './export/export.js';
export {
  DOCUMENT_COLUMNS,
  exportDocuments,
  exportPassages,
  exportToTable,
} from './export/export.js';
export { exportToFolder, type FolderOptions } from './export/folder.js';
export type { EmbeddedRow, RenderOptions } from './export/render.js';
export { openingOf, renderDocument } from './export/render.js';
export { type AddOptions, type AddSummary, addFiles } from './files/add.js';
export type { AddedDocument, AddedUpload, UploadOptions } from './files/add-document.js';
export { addDocument, addUpload } from './files/add-document.js';
export type { ReadingOptions } from './ingest/pack.js';
export type { FileProblem } from './ingest/store-all.js';

export { type CorpusOptions, openCorpus } from './open.js';
export type { Page, PageOptions } from './page.js';
