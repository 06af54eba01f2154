export { REASONS } from './frontier/outcome.js';
export { identify } from './seeds.js';
