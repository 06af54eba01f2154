export { type Survey, type SurveyGroup, type SurveyOptions, survey } from './survey.js';
