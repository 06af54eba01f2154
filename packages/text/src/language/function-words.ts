import { stopWords } from '../stop-words/stop-words.js';
import { wordSet } from '../word-set.js';
import type { Prose } from './sample.js';

/** Frequent in English and in no other language; `a`, `in`, `is`, `of` and `to` are not here. */
const MARKERS = wordSet(`the and that with this which from are have has not be it you they their
  there were been would should when what these those than about into other only but can if its`);

/** English prose has about 20% of its words among the markers. */
const LEAST_MARKER_SHARE = 0.14;
const FEWEST_DIFFERENT = 4;

/** Settles the commonest case without the model, by its function words. */
export function isPlainlyEnglish(words: readonly string[]): boolean {
  const found = words.filter((word: string): boolean => MARKERS.has(word));
  return (
    found.length >= LEAST_MARKER_SHARE * words.length && new Set(found).size >= FEWEST_DIFFERENT
  );
}

/** The model gives no weight to how widely a language is written, which matters in a short text. */
const WIDELY_WRITTEN = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ru'];
const FEWEST_STOP_WORDS = 2;
const LEAST_SHARE = 0.3;
const LEAST_SHARE_IN_FRAGMENTS = 0.15;
const FEWEST_WORDS_AGAINST_DECLARATION = 8;

/**
 * The model knows only sentences, and is sure of some language for any code, index or table. There
 * it is believed for English, or if accents or stop words bear it out. So it is too, where a few
 * words stand against a declaration.
 */
export function isSupported(guess: string, prose: Prose, declared: string | null): boolean {
  const { words, isSentences } = prose;
  const isDisputed = declared !== null && words.length < FEWEST_WORDS_AGAINST_DECLARATION;
  if (isSentences && !isDisputed) return true;
  if (guess === 'en' && !isDisputed) return true;
  const accented = words.filter((word: string): boolean => /[^\0-\x7f’]/.test(word));
  const signs = new Set(accented).size + countStopWords(guess, words);
  return signs >= LEAST_SHARE_IN_FRAGMENTS * new Set(words).size;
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
