export { nameOfUrl } from './links/describe.js';
export { formatOfType, formatOfUrl } from './links/formats.js';
