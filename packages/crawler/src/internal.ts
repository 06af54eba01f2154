export { REASONS } from './frontier/outcome.js';
export { unzipWhole } from './http/gzip.js';
export { identify } from './seeds.js';
