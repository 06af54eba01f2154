export { pdfParsers } from './parsers.js';
