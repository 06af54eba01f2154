import { stopWords } from '../stop-words/stop-words.js';
import { wordSet } from '../word-set.js';
import type { Prose } from './sample.js';

/** Frequent in English and in no other language; `a`, `in`, `is`, `of` and `to` are not here. */
const MARKERS = wordSet(`the and that with this which from are have has not be it you they their
  there were been would should when what these those than about into other only but can if its`);

/** These are common in other languages too, and count only beside the markers. */
const SHARED = wordSet('a an as at by for in is of on or to was will i we he my all no so do');

/** English prose has about 20% of its words among the markers. */
const LEAST_MARKER_SHARE = 0.14;
const FEWEST_DIFFERENT = 4;
/** Terse English, as in a manual, has fewer. With the shared words, prose has about 40%. */
const TERSE = { markers: 0.07, withShared: 0.24, different: 3 };

const ACCENTED = /[^\0-\x7f’]/;

/** Settles the commonest case without the model, by its function words. */
export function isPlainlyEnglish(words: readonly string[]): boolean {
  const found = words.filter((word: string): boolean => MARKERS.has(word));
  const share = found.length / words.length;
  const different = new Set(found).size;
  if (share >= LEAST_MARKER_SHARE && different >= FEWEST_DIFFERENT) return true;
  if (share < TERSE.markers || different < TERSE.different || ACCENTED.test(words.join('')))
    return false;
  const shared = words.filter((word: string): boolean => SHARED.has(word));
  return share + shared.length / words.length >= TERSE.withShared;
}

/** The model gives no weight to how widely a language is written, which matters in a short text. */
const WIDELY_WRITTEN = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ru'];
const FEWEST_STOP_WORDS = 2;
const LEAST_SHARE = 0.3;
const LEAST_SHARE_IN_FRAGMENTS = 0.15;
const FEWEST_WORDS_AGAINST_DECLARATION = 8;
const MOST_WORDS_OF_PHRASE = 5;

/**
 * The model knows only sentences, and is sure of some language for any code, index or table. There
 * it is believed for English, or if accents or stop words bear it out. So it is too, where a few
 * words stand against a declaration.
 */
export function isSupported(guess: string, prose: Prose, declared: string | null): boolean {
  const { words, isSentences } = prose;
  if (guess !== 'en' && mayBeEnglish(words, guess)) return false;
  const isDisputed = declared !== null && words.length < FEWEST_WORDS_AGAINST_DECLARATION;
  if (isSentences && !isDisputed) return true;
  if (guess === 'en' && !isDisputed) return true;
  const accented = words.filter((word: string): boolean => ACCENTED.test(word));
  const signs = new Set(accented).size + countStopWords(guess, words);
  return signs >= LEAST_SHARE_IN_FRAGMENTS * new Set(words).size;
}

/** A few plain words, with an English stop word among them and none that only the guess has. */
function mayBeEnglish(words: readonly string[], guess: string): boolean {
  if (words.length > MOST_WORDS_OF_PHRASE || ACCENTED.test(words.join(''))) return false;
  const others = words.filter((word: string): boolean => !stopWords('en').has(word));
  return countStopWords('en', words) > 0 && countStopWords(guess, others) === 0;
}

/**
 * For a text that the model is unsure of: its guess if the text is full of that language's stop
 * words, else the one widely written language for which that holds.
 */
export function secondOpinion(guess: string, words: readonly string[]): string | null {
  if (isBorneOut(guess, words)) return guess;
  const others = WIDELY_WRITTEN.filter((language: string): boolean => isBorneOut(language, words));
  return others.length === 1 ? others[0] : null;
}

function isBorneOut(language: string, words: readonly string[]): boolean {
  return (
    countStopWords(language, words) >=
    Math.max(FEWEST_STOP_WORDS, LEAST_SHARE * new Set(words).size)
  );
}

function countStopWords(language: string, words: readonly string[]): number {
  const list = stopWords(language);
  return new Set(words.filter((word: string): boolean => word.length > 1 && list.has(word))).size;
}
