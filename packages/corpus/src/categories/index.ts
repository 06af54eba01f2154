export type { Evaluation, Reason } from '@weblode/categorize';
export { type Categorization, categorizeDocuments, evaluateCategories } from './categorize.js';
export type { CategorizeOptions, ListProblem } from './options.js';
export type { CategoryRow, VisitShare } from './rows.js';
