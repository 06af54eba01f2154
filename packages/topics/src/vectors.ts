import { ENGLISH_STOP_WORDS, stopWords, words } from '@weblode/text';
import { type SparseVector, TfIdf } from '@weblode/tfidf';
import { fromRows, type Row, type Sparse } from './sparse.js';

/** With its language, as an ISO 639-1 code, that language's stop words are left out too. */
export type Text = string | { readonly text: string; readonly language?: string | null };

/** A text shows its subject well before this, and reading no more bounds time and memory. */
const MOST_CHARACTERS = 20_000;

export function textOf(given: Text): { text: string; stops: ReadonlySet<string> } {
  const { text, language = null } = typeof given === 'string' ? { text: given } : given;
  return { text: text.slice(0, MOST_CHARACTERS), stops: stopWords(language ?? 'en') };
}

/** Numbers, initials and English stop words say nothing of a subject, whatever the language. */
export function isEmptyWord(word: string): boolean {
  if (word.charCodeAt(0) < 0x61) return !/\p{L}{2}/u.test(word);
  return word.length === 1 ? !/\p{sc=Han}|\p{sc=Hangul}/u.test(word) : ENGLISH_STOP_WORDS.has(word);
}

/** Turns texts into TF-IDF rows of unit length. */
export class Vectorizer {
  readonly #model = new TfIdf({ tf: 'sublinear', idf: 'plus-one', norm: 'none' });
  readonly #counts: SparseVector[] = [];
  /** By term. One that a single text has cannot link two, and has the column -1. */
  #columns: number[] = [];
  #width = 0;

  add(text: Text): void {
    this.#counts.push(this.#model.add(termsOf(text)));
  }

  /** A row for each text added. */
  finish(): Sparse {
    const model = this.#model;
    this.#columns = model.terms.map((term) =>
      model.documentFrequency(term) > 1 ? this.#width++ : -1,
    );
    const rows = this.#counts.splice(0).map((counts) => this.#rowOf(model.weigh(counts)));
    return fromRows(rows, this.#width);
  }

  /** One row, for a text that came after `finish`. */
  vectorOf(text: Text): Sparse {
    return fromRows([this.#rowOf(this.#model.vector(termsOf(text)))], this.#width);
  }

  #rowOf({ indices, values: weights }: SparseVector): Row {
    const columns: number[] = [];
    const values: number[] = [];
    let squares = 0;
    for (let i = 0; i < indices.length; i++) {
      if (this.#columns[indices[i]] < 0) continue;
      columns.push(this.#columns[indices[i]]);
      values.push(weights[i]);
      squares += weights[i] * weights[i];
    }
    const length = Math.sqrt(squares);
    for (let i = 0; i < values.length; i++) values[i] /= length;
    return { columns, values };
  }
}

function termsOf(given: Text): string[] {
  const { text, stops } = textOf(given);
  const isOther = stops !== ENGLISH_STOP_WORDS;
  return words(text).filter((word) => !(isEmptyWord(word) || (isOther && stops.has(word))));
}
