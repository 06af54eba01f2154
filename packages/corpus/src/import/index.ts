export {
  type ImportOptions,
  type ImportSummary,
  importFiles,
} from './import-files.js';
export type { ImportProblem } from './item.js';
