import { normalize } from '@weblode/text';

// Scripts that put no space between words, and Korean, whose particles attach to the noun.
export const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;

const UNUSUAL_RUN = /[^\t-~]+/g;
const NON_WORD_RUN = /[^\p{L}\p{M}\p{N}_]+/gu;
const UNSPACED_RUN = new RegExp(`${UNSPACED}+`, 'gu');
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u');
const UNSPACED_WORD = new RegExp(String.raw`(?:(?![\p{sc=Hangul}\p{P}])${UNSPACED}){1,2}`, 'gu');
const WORD = /[\p{L}\p{N}]\S*/gu;
const ASCII_SEPARATORS = /[^\w\x80-\uffff]+/;

/**
 * Rewrites a text so that splitting it at ASCII punctuation and spaces gives its index terms.
 * Plain ASCII passes almost untouched, which is most of the web and keeps indexing cheap.
 *
 * Unspaced scripts become overlapping pairs of characters, then the last one alone. A search
 * then finds any substring, and depends on no dictionary that could differ between machines.
 */
export function indexableText(text: string): string {
  return normalize(text).replace(UNUSUAL_RUN, (run) =>
    run.replace(NON_WORD_RUN, ' ').replace(UNSPACED_RUN, toPairs),
  );
}

/** The terms of an indexable text. */
export function splitTerms(indexable: string): string[] {
  return indexable.split(ASCII_SEPARATORS).filter((term) => term !== '');
}

/** Counts what spaces set apart and holds a letter or digit. Without spaces, two characters are a word. */
export function countWords(text: string): number {
  const spaced = text.replace(UNUSUAL_RUN, (run) => run.replace(UNSPACED_WORD, ' x '));
  let count = 0;
  while (WORD.test(spaced)) count++;
  return count;
}

export function endsUnspaced(term: string): boolean {
  return ENDS_UNSPACED.test(term);
}

function toPairs(run: string): string {
  const characters = [...run];
  const pairs = characters.map((character, i) => character + (characters[i + 1] ?? ''));
  return ` ${pairs.join(' ')} `;
}
