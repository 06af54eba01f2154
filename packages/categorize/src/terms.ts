import { ENGLISH_STOP_WORDS, stopWords, words } from '@weblode/text';
import { CategorizeError } from './errors.js';
import type { Settings } from './settings.js';

/** Saved with a model. Change it whenever a text would give other terms. */
export const TOKENIZER = 'weblode-terms-1';

export type Tokenize = (text: string, language?: string | null) => string[];

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Gives a text's words without stop words: English ones, and those of its language if known. */
export async function loadTokenizer({ nouns }: Settings): Promise<Tokenize> {
  const nounsOf = nouns && (await (await import('@weblode/text/japanese')).loadNounExtractor());
  return (text: string, language?: string | null): string[] => {
    if (typeof text !== 'string') {
      throw new CategorizeError('invalid-option', `A text must be a string, not ${typeof text}.`);
    }
    const terms = nounsOf && (language === 'ja' || KANA.test(text)) ? nounsOf(text) : words(text);
    const stops = stopWords(language ?? 'en');
    return terms.filter(
      (term) => !(isStray(term) || ENGLISH_STOP_WORDS.has(term) || stops.has(term)),
    );
  };
}

/** A lone Latin letter or digit is what remains of an initial, a list mark or a contraction. */
function isStray(term: string): boolean {
  return term.length === 1 && term < '\x80';
}
