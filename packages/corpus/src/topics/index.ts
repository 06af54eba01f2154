export { findTopics, type TopicOptions } from './find.js';
export type { Topic, TopicReport } from './report.js';
export { storedTopics } from './stored.js';
