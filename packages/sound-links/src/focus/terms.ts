import { ENGLISH_STOP_WORDS, words } from '@weblode/text';
import { splitName } from '../links/describe.js';

const PLURAL = /(?<=[a-z]{2}[^s])s$/;

/** The words by which links are compared: without stop words, and with plurals folded. */
export function termsOf(text: string): string[] {
  return folded(words(text));
}

/** The same for a URL's path, whose words run together. */
export function pathTermsOf(path: string): string[] {
  return folded(splitName(path));
}

function folded(all: readonly string[]): string[] {
  return all
    .filter((word) => !ENGLISH_STOP_WORDS.has(word))
    .map((word) => (word.endsWith('s') ? word.replace(PLURAL, '') : word));
}
