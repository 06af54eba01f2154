import { aliasesOf, SUBTYPES, supertypeOf } from './detection/media-types.js';
import { findParser } from './engine/reading.js';
import { builtInParsers } from './formats/parsers.js';
import type { Parser } from './parser.js';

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
