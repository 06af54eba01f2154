// What stands between values on a page, and is no part of them. A hyphen counts only beside a space.
import { remembered } from './lists.js';

const LEADING = /^(?:[\s:：,;|·•—]|[-–](?=\s|$))+/;
const SEPARATOR = /[\s:：,;|·•—]/;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const NOT_WORD = '[^\\p{L}\\p{M}\\p{N}]*';

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function isOnlySeparators(text: string): boolean {
  return !/[^\s:：,;|·•—–-]/.test(text);
}

export function trimSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && SEPARATOR.test(text[end - 1])) end--;
  return text.slice(0, end).replace(LEADING, '');
}

/** Drops what people do not type as a page has it: case, spaces, and the kind of quote or dash. */
export function fold(text: string): string {
  const plain = /[^\0-~]/.test(text)
    ? text
        .normalize('NFKD')
        .replace(/[‘’‚′´]/g, "'")
        .replace(/[“”„]/g, '"')
        .replace(/[‐-―−]/g, '-')
        .replace(/\p{Cf}/gu, '')
        .replace(/ς/g, 'Σ')
    : text;
  return plain.replace(/\s+/g, '').toUpperCase();
}

/** Two texts with one key are the same value. */
export function keyOf(text: string): string {
  return fold(trimSeparators(text));
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

export function hasWord(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Matches a label whatever its case and punctuation, in the singular or with a plural s. */
export const labelPattern = remembered((label: string): RegExp => {
  const words = label.replace(/\(s\)/, '').match(WORD) ?? [];
  return new RegExp(
    `^${NOT_WORD}${words.join(NOT_WORD).replace(/s$/i, '')}(?:\\(?s)?${NOT_WORD}$`,
    'iu',
  );
});

/** The Dice coefficient: 1 for equal sets, and 0 for disjoint ones. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return a.size + b.size === 0 ? 1 : (2 * shared) / (a.size + b.size);
}

export function bigramsOf(text: string): Set<string> {
  const padded = `^${text}$`;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}
