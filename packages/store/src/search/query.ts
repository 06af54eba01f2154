import { StoreError } from '../errors.js';
import { endsUnspaced, indexableText, splitTerms } from './terms.js';

/** Index terms that must follow one another. */
export interface Phrase {
  /** As the user typed it, for finding it again in a document's text. */
  readonly text: string;
  readonly terms: readonly string[];
  /** Whether the last term need only start a term of the document. */
  readonly prefix: boolean;
}

export interface Query {
  readonly required: readonly Phrase[];
  readonly excluded: readonly Phrase[];
}

const MAX_TERMS = 2000;

const CLAUSE = /(-?)(?:["“”]([^"“”]*)["“”]|(\S+))/g;

/**
 * Reads words, `"quoted phrases"`, `prefixes*` and `-exclusions`. Nothing else is syntax.
 *
 * @throws {StoreError} `invalid-query` if there is no word to look for, or too many.
 */
export function parseQuery(text: string): Query {
  const required: Phrase[] = [];
  const excluded: Phrase[] = [];
  for (const [, minus, quoted, bare] of text.matchAll(CLAUSE)) {
    const phrase = parsePhrase(quoted ?? bare);
    if (phrase) (minus ? excluded : required).push(phrase);
  }
  if (required.length === 0) {
    throw new StoreError('invalid-query', `The query "${text}" has no word to look for.`);
  }
  if ([...required, ...excluded].flatMap(({ terms }) => terms).length > MAX_TERMS) {
    throw new StoreError('invalid-query', `A query can have ${MAX_TERMS} words at most.`);
  }
  return { required, excluded };
}

/** Null if the text holds no word. */
export function parsePhrase(text: string): Phrase | null {
  const terms = splitTerms(indexableText(text));
  const last = terms.at(-1);
  if (last === undefined) return null;
  // In a document, an unspaced run may go on past the query's last character.
  return { text, terms, prefix: text.endsWith('*') || endsUnspaced(last) };
}
