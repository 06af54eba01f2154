import { lazyParser, type Parser } from '@weblode/extract-core';

/** The PDF parser. It loads PDFium when the first file needs it. */
export const pdfParsers: readonly Parser[] = [
  lazyParser('pdf', ['application/pdf'], async () => (await import('./parse.js')).parsePdf),
];
