import { stopWords } from '../stop-words/stop-words.js';

/** The model gives no weight to how widely a language is written, which matters in a short text. */
const WIDELY_WRITTEN = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ru'];
const FEWEST_STOP_WORDS = 2;
const LEAST_SHARE = 0.3;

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
  const list = stopWords(language);
  const found = new Set(words.filter((word: string): boolean => word.length > 1 && list.has(word)));
  return found.size >= Math.max(FEWEST_STOP_WORDS, LEAST_SHARE * new Set(words).size);
}
