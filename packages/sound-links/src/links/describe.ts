import { ENGLISH_STOP_WORDS, stopWords, words } from '@weblode/text';
import type { SoundLink } from './find.js';
import { extensionOf, fileNameOf } from './formats.js';

/** The three fields of a link, tokenised, lower-cased and stop-listed (Knopke, 2004). */
export interface LinkDocument {
  readonly name: readonly string[];
  readonly anchor: readonly string[];
  readonly around: readonly string[];
}

const CHANGE_OF_CASE =
  /(?<=\p{Ll}\p{M}{0,8})(?=\p{Lu})|(?<=\p{Lu}\p{M}{0,8})(?=\p{Lu}\p{M}{0,8}\p{Ll})/gu;
/** Terms that mix letters and digits: formats, a band, bit and sample rates, ordinals. */
const KNOWN_TERM = String.raw`(?<!\p{L})(?:mp[234]|m4a|u2)(?!\p{N})|\d+(?:k|kbps|khz|st|nd|rd|th)(?!\p{L})`;
const PIECE = new RegExp(String.raw`${KNOWN_TERM}|\p{N}+|[\p{L}\p{M}]+`, 'gu');

/** The last segment of a URL's path, percent-decoded and without its extension. */
export function nameOfUrl(url: string): string {
  const name = fileNameOf(url);
  const extension = extensionOf(name);
  return extension === '' ? name : name.slice(0, -extension.length - 1);
}

/**
 * Splits a name at punctuation, at changes of case, and between letters and digits except inside
 * terms such as `mp3`, `128k` and `2nd`. Stop words stay.
 */
export function splitName(name: string): string[] {
  return words(name.replace(CHANGE_OF_CASE, ' ')).flatMap((word) => word.match(PIECE) ?? []);
}

/** Drops English stop words, and those of the page's `language` (ISO 639-1) if it is given. */
export function describeLink(
  link: Omit<SoundLink, 'format'>,
  { language }: { readonly language?: string | null } = {},
): LinkDocument {
  const local = stopWords(language ?? 'en');
  const isKept = (word: string): boolean => !ENGLISH_STOP_WORDS.has(word) && !local.has(word);
  return {
    name: splitName(nameOfUrl(link.url)).filter(isKept),
    anchor: words(link.anchor).filter(isKept),
    around: words(`${link.before} ${link.after}`).filter(isKept),
  };
}

export function allTermsOf({ name, anchor, around }: LinkDocument): string[] {
  return [...name, ...anchor, ...around];
}
