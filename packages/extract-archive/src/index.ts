export { archiveParsers } from './parsers.js';
