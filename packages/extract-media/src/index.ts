export { mediaParsers } from './parsers.js';
