import { wordSet } from '../word-set.js';

/** Frequent in English and in no other language; `a`, `in`, `is`, `of` and `to` are not here. */
const MARKERS = wordSet(`the and that with this which from are have has not be it you they their
  there were been would should when what these those than about into other only but can if its`);

/** English prose has about 20% of its words among the markers. */
const LEAST_SHARE = 0.14;
const FEWEST_DIFFERENT = 4;

/** Settles the commonest case without the model, by its function words. */
export function isPlainlyEnglish(words: readonly string[]): boolean {
  const found = words.filter((word: string): boolean => MARKERS.has(word));
  return found.length >= LEAST_SHARE * words.length && new Set(found).size >= FEWEST_DIFFERENT;
}
