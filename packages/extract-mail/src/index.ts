export { mailParsers } from './parsers.js';
