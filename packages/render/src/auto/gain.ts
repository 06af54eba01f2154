import { decodeHTML } from 'entities/decode';
import { textOf } from './signs.js';

/** What scripts added to a page. */
export interface Gain {
  /** The words and the targets of links that it did not have before. */
  readonly added: readonly string[];
  /** How many it had. */
  readonly had: number;
}

const WORD = /[\p{L}\p{N}]+/gu;
/** Links within the page lead nowhere new, but routes do. */
const LINK = /<(?:a|audio|source)\s[^<>]*?\b(?:href|src)\s*=\s*["']?((?:#[/!]|[^\s"'#<>])+)/gi;

export function gainOf(before: string, after: string): Gain {
  const had = contentsOf(before);
  return { added: [...contentsOf(after)].filter((item) => !had.has(item)), had: had.size };
}

function contentsOf(html: string): Set<string> {
  const links = Array.from(html.matchAll(LINK), ([, target]) => decodeHTML(target));
  return new Set([...(decodeHTML(textOf(html)).match(WORD) ?? []), ...links]);
}
