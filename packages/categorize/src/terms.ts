import { ENGLISH_STOP_WORDS, Lexicon, stopWords } from '@weblode/text';
import { CategorizeError } from './errors.js';
import type { Settings } from './settings.js';

/** Saved with a model. Change it whenever a text would give other terms. */
export const TOKENIZER = 'weblode-terms-1';

/** A text's i-th term is `terms[numbers[i]]`. Many texts in a row share one list of `terms`. */
export interface Terms {
  readonly terms: readonly string[];
  readonly numbers: readonly number[];
}

export type Tokenize = (text: string, language?: string | null) => Terms;

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** A categorizer may read texts without end, so it forgets their words once it has met this many. */
const MOST_WORDS_KEPT = 500_000;

/** Gives a text's words without stop words: English ones, and those of its language if known. */
export async function loadTokenizer({ nouns }: Settings): Promise<Tokenize> {
  const nounsOf = nouns && (await (await import('@weblode/text/japanese')).loadNounExtractor());
  let lexicon = new Lexicon();
  /** For each list of stop words, whether the word of each number is a term. */
  const verdicts = new Map<ReadonlySet<string>, boolean[]>();
  return (text: string, language?: string | null): Terms => {
    if (typeof text !== 'string') {
      throw new CategorizeError('invalid-option', `A text must be a string, not ${typeof text}.`);
    }
    if (lexicon.terms.length > MOST_WORDS_KEPT) {
      lexicon = new Lexicon();
      verdicts.clear();
    }
    const numbers =
      nounsOf && (language === 'ja' || KANA.test(text))
        ? nounsOf(text).map((noun) => lexicon.numberOf(noun))
        : lexicon.read(text).numbers;
    const { terms } = lexicon;
    const stops = stopWords(language ?? 'en');
    const isTerm = verdicts.get(stops) ?? [];
    verdicts.set(stops, isTerm);
    for (const word of terms.slice(isTerm.length)) {
      isTerm.push(!(isStray(word) || ENGLISH_STOP_WORDS.has(word) || stops.has(word)));
    }
    return { terms, numbers: numbers.filter((number) => isTerm[number]) };
  };
}

export function wordsOf({ terms, numbers }: Terms): string[] {
  return numbers.map((number) => terms[number]);
}

/** A lone Latin letter or digit is what remains of an initial, a list mark or a contraction. */
function isStray(term: string): boolean {
  return term.length === 1 && term < '\x80';
}
