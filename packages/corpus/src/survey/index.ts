export type { SurveyGroup } from './patterns.js';
export { type Survey, type SurveyOptions, survey } from './survey.js';
