import { splitQuery } from '@weblode/text';
import { StoreError } from '../errors.js';
import { endsUnspaced, indexableText, splitTerms } from './exact-terms.js';
import { withoutQuestionWords } from './question-words.js';
import { forEachSpan, kindOf, type TokenKind } from './tokens.js';

/** Terms of the exact index that must follow one another. */
export interface Phrase {
  readonly terms: readonly string[];
  /** Whether the last term need only start a term of the document. */
  readonly prefix: boolean;
}

export interface QueryWord {
  /** As typed. */
  readonly token: string;
  readonly kind: TokenKind;
  /** Whether a text that has it matches. Otherwise it only adds to the score of one that does. */
  readonly suffices: boolean;
  readonly isPrefix: boolean;
}

/** What stands between spaces or in quotes. */
export interface Item {
  readonly words: readonly QueryWord[];
  readonly phrase: Phrase;
  /** A phrase in quotes, or a prefix. */
  readonly isExact: boolean;
}

export interface Query {
  /** Each is one item, or several that `OR` joins. */
  readonly clauses: readonly (readonly Item[])[];
  readonly excluded: readonly Phrase[];
  /** The words of all the clauses. */
  readonly words: readonly QueryWord[];
  /** A few keywords, each of which is meant, as against a question. */
  readonly isShort: boolean;
}

const MAX_TERMS = 2000;
const MOST_IN_SHORT = 4;

const QUESTION_MARK = /[?？؟;\u037e]\s*$/;

/**
 * Reads words, `"quoted phrases"`, `prefixes*`, `-exclusions` and `OR`. Nothing else is syntax.
 *
 * @throws {StoreError} `invalid-query` if there is no word to look for, or too many.
 */
export function parseQuery(text: string): Query {
  const written = splitQuery(text, (item) => parsePhrase(item) !== null);
  const groups = written.clauses.map((items) =>
    items.map((item) => ({ ...item, phrase: parsePhrase(item.text) as Phrase })),
  );
  const excluded = written.excluded.map((item) => parsePhrase(item.text) as Phrase);
  const phrases = [...groups.flat().map(({ phrase }) => phrase), ...excluded];
  if (phrases.flatMap(({ terms }) => terms).length > MAX_TERMS) {
    throw new StoreError('invalid-query', `A query can have ${MAX_TERMS} words at most.`);
  }
  // In unspaced scripts, two characters count as a word.
  const length = groups.reduce(
    (sum, [{ phrase }]) => sum + Math.max(1, phrase.terms.filter(endsUnspaced).length / 2),
    0,
  );
  const isShort = length <= MOST_IN_SHORT && !QUESTION_MARK.test(text);
  const build = (prune: (text: string) => string): Item[][] =>
    groups
      .map((group) =>
        group
          .map(({ text, phrase, isExact }) => {
            const words = wordsOf(isExact ? text : prune(text), isExact, isShort);
            return { phrase, isExact, words };
          })
          .filter(({ words, isExact }) => isExact || words.length > 0),
      )
      .filter((items) => items.length > 0);
  const pruned = isShort ? [] : build(withoutQuestionWords);
  const clauses = pruned.length > 0 ? pruned : build((whole) => whole);
  if (clauses.length === 0) {
    throw new StoreError('invalid-query', `The query "${text}" has no word to look for.`);
  }
  return { clauses, excluded, words: clauses.flat().flatMap(({ words }) => words), isShort };
}

/** A question that quotes, with the quotes as mere punctuation. Null for any other query. */
export function unquoted(text: string): string | null {
  const plain = text.replace(/(?<!\S)["“„]([^"“”]*)["“”]/g, '$1');
  return plain !== text && QUESTION_MARK.test(text) ? plain : null;
}

/** Null if the text holds no word. */
export function parsePhrase(text: string): Phrase | null {
  const terms = splitTerms(indexableText(text));
  const last = terms.at(-1);
  if (last === undefined) return null;
  // In a document, an unspaced run may go on past the query's last character.
  return { terms, prefix: text.endsWith('*') || endsUnspaced(last) };
}

function wordsOf(text: string, isExact: boolean, isShort: boolean): QueryWord[] {
  const tokens: string[] = [];
  forEachSpan(text, (start, end) => tokens.push(text.slice(start, end)));
  const kinds = tokens.map(kindOf);
  return kinds.map((kind, i) => {
    const isInPair = kinds[i - 1] === 'pair' || kinds[i + 1] === 'pair';
    const suffices = !isExact && !(isShort && kind === 'character' && isInPair);
    const isPrefix = kind === 'word' && i === tokens.length - 1 && text.endsWith('*');
    return { token: tokens[i], kind, suffices, isPrefix };
  });
}
