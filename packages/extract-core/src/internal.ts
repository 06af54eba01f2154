export { seekableOf } from './resource.js';
export { listTypes } from './supported-types.js';
