import { aliasesOf, lineageOf, SUBTYPES, supertypeOf } from '../detection/media-types.js';
import { lazyParser, type Parser } from '../parser.js';
export const builtInParsers: readonly Parser[] = [
  lazyParser('html', ['text/html', 'application/xhtml+xml'], () => import('./html.js')),
  lazyParser('text', ['text/plain', 'text/markdown'], () => import('./text.js')),
  lazyParser('csv', ['text/csv', 'text/tab-separated-values'], () => import('./csv.js')),
  lazyParser(
    'xml',
    ['application/xml', 'application/rdf+xml', 'image/svg+xml'],
    () => import('./xml.js'),
  ),
  lazyParser('feed', ['application/rss+xml', 'application/atom+xml'], () => import('./feed.js')),
  lazyParser('playlist', ['audio/x-mpegurl', 'audio/x-scpls'], () => import('./playlist.js')),
  lazyParser('java-class', ['application/java-vm'], () => import('./java/declaration.js')),
];

/** The parser for a type, or for the nearest type that it is a kind of. */
export function findParser(mime: string, parsers: readonly Parser[] = []): Parser | null {
  for (const type of lineageOf(mime)) {
    const reads = (parser: Parser): boolean => parser.types.includes(type);
    const parser = parsers.find(reads) ?? builtInParsers.find(reads);
    if (parser) return parser;
  }
  return null;
}

export interface SupportedType {
  readonly type: string;
  readonly aliases: readonly string[];
  readonly supertype: string | null;
  /** The name of the parser that reads it. */
  readonly parser: string;
}

/**
 * The types that these parsers and the built-in ones read, in order of name. Any `text/*`, `+xml`,
 * `+json` or `+zip` type that is not listed is read too, as its supertype.
 */
export function listTypes(parsers: readonly Parser[] = []): SupportedType[] {
  const claimed = [...parsers, ...builtInParsers].flatMap(({ types }) => types);
  return [...new Set([...claimed, ...SUBTYPES])].sort().flatMap((type) => {
    const parser = findParser(type, parsers)?.name;
    return parser ? [{ type, aliases: aliasesOf(type), supertype: supertypeOf(type), parser }] : [];
  });
}
