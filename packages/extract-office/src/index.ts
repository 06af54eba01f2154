export { officeParsers } from './parsers.js';
