export { listTypes } from './supported-types.js';
