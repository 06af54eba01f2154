import { normalize } from '@weblode/text';

// Scripts that put no space between words, and Korean, whose particles attach to the noun.
export const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;

const UNUSUAL_RUN = /[^\t-~]+/g;
const NON_WORD_RUN = /[^\p{L}\p{M}\p{N}_]+/gu;
const UNSPACED_RUN = new RegExp(`${UNSPACED}+`, 'gu');
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u');
const UNSPACED_WORD = new RegExp(String.raw`(?:(?![\p{sc=Hangul}\p{P}])${UNSPACED}){1,2}`, 'gu');
const WORD = /[\p{L}\p{N}]\S*/gu;
/** All but ASCII, the no-break space, and common dashes, quotation marks and arrows. */
const BEYOND_ASCII_WORDS = /[^\0-\x7f\xa0-\xa9\u2010-\u2027\u2190-\u21ff]/;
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
  if (!BEYOND_ASCII_WORDS.test(text)) return countAsciiWords(text);
  const spaced = text.replace(UNUSUAL_RUN, (run) => run.replace(UNSPACED_WORD, ' x '));
  let count = 0;
  while (WORD.test(spaced)) count++;
  return count;
}

/** Several times quicker than the pattern. */
function countAsciiWords(text: string): number {
  let count = 0;
  for (let at = 0, isInWord = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 32 || (code >= 9 && code <= 13) || code === 0xa0) isInWord = false;
    else if (!isInWord && (((code | 32) - 97) >>> 0 < 26 || (code - 48) >>> 0 < 10)) {
      isInWord = true;
      count++;
    }
  }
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
