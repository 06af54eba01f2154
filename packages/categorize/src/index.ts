export type { Answer, AnswerOptions, Categorizer, Category } from './categorizer.js';
export { loadCategorizer } from './categorizer.js';
export { crossValidate, type Evaluation, type EvaluationOptions } from './cross-validate.js';
export { CategorizeError, type CategorizeErrorCode } from './errors.js';
export type { Example, Examples, LearnOptions } from './examples.js';
export { learnCategories } from './learn.js';
export type { Reason } from './methods/method.js';
export type { Settings } from './settings.js';
