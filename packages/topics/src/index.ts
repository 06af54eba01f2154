export { TopicsError, type TopicsErrorCode } from './errors.js';
export { findTopics, type Topic, type TopicOptions, type Topics } from './find-topics.js';
export { learnPlacing, type Member, type Place, type Placement } from './placer.js';
export type { Text } from './vectors.js';
