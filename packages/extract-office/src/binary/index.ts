import { lazyParser, type Parser } from '@weblode/extract-core';

const EXCEL_TYPES = ['', '.sheet.2', '.sheet.3', '.sheet.4', '.workspace.3', '.workspace.4'].map(
  (variant) => `application/vnd.ms-excel${variant}`,
);

/** The formats that Microsoft Office used before 2007, and its wrapper for encrypted newer ones. */
export const binaryParsers: readonly Parser[] = [
  lazyParser(
    'doc',
    ['application/msword', 'application/msword2'],
    async () => (await import('./word/parse.js')).parseDoc,
  ),
  lazyParser('xls', EXCEL_TYPES, async () => (await import('./excel/parse.js')).parseXls),
  lazyParser(
    'ppt',
    ['application/vnd.ms-powerpoint'],
    async () => (await import('./powerpoint/parse.js')).parsePpt,
  ),
  lazyParser(
    'vsd',
    ['application/vnd.visio'],
    async () => (await import('./visio/parse.js')).parseVsd,
  ),
  lazyParser(
    'equation',
    ['application/vnd.ms-equation'],
    async () => (await import('../equation/equation.js')).parseEquation,
  ),
  lazyParser(
    'ole2',
    ['application/x-tika-msoffice'],
    async () => (await import('./compound-document.js')).parseCompoundDocument,
  ),
  lazyParser(
    'ooxml-protected',
    ['application/x-tika-ooxml-protected'],
    async () => (await import('./encryption/package.js')).parseEncryptedPackage,
  ),
];
