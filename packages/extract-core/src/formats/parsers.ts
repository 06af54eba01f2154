import { lazyParser, type Parser } from '../parser.js';

export const builtInParsers: readonly Parser[] = [
  lazyParser(
    'html',
    ['text/html', 'application/xhtml+xml'],
    async () => (await import('./html.js')).parseHtmlFile,
  ),
  lazyParser(
    'text',
    ['text/plain', 'text/markdown'],
    async () => (await import('./plain-text.js')).parsePlainText,
  ),
];
