export type {
  FileProblem as ImportProblem,
  StoreSummary as ImportSummary,
} from '../ingest/store-all.js';
export { type ImportOptions, importFiles } from './import-files.js';
