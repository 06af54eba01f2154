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
  lazyParser(
    'csv',
    ['text/csv', 'text/tab-separated-values'],
    async () => (await import('./csv.js')).parseCsv,
  ),
  lazyParser(
    'xml',
    ['application/xml', 'application/rdf+xml', 'image/svg+xml'],
    async () => (await import('./xml.js')).parseXml,
  ),
  lazyParser(
    'feed',
    ['application/rss+xml', 'application/atom+xml'],
    async () => (await import('./feed.js')).parseFeed,
  ),
  lazyParser(
    'playlist',
    ['audio/x-mpegurl', 'audio/x-scpls'],
    async () => (await import('./playlist.js')).parsePlaylist,
  ),
  lazyParser(
    'java-class',
    ['application/java-vm'],
    async () => (await import('./java/declaration.js')).parseJavaClass,
  ),
];
