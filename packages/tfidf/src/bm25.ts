// Okapi BM25 (Robertson and Zaragoza, 2009), with Lucene's idf, which is never negative.
import { TfIdfError } from './error.js';
import {
  areIntegersWithin,
  assertIntact,
  assertReadable,
  FORMAT_VERSION,
  type SavedVocabulary,
} from './saved.js';
import { lengthOf, type Terms, Vocabulary } from './vocabulary.js';

const FORMAT = 'weblode-bm25';

export interface Bm25Options {
  /** How much a term's repeats count: 0 for not at all. Default 1.2. */
  readonly k1?: number;
  /** How much a long document is marked down, from 0 to 1. Default 0.75. */
  readonly b?: number;
  /** A name for how texts were split into terms. It is saved, so that loading can check it. */
  readonly tokenizer?: string;
}

export interface Bm25Hit {
  /** The number that `add` returned. */
  readonly document: number;
  readonly score: number;
}

/** An index as plain JSON. */
export interface SavedBm25Index extends SavedVocabulary {
  readonly k1: number;
  readonly b: number;
  readonly lengths: readonly number[];
  /** For each term: document, count, document, count, and so on. */
  readonly postings: readonly (readonly number[])[];
}

/** An inverted index in memory that ranks documents by BM25. */
export class Bm25Index {
  readonly #k1: number;
  readonly #b: number;
  readonly #tokenizer: string | null;
  #vocabulary = new Vocabulary();
  #postings: number[][] = [];
  #lengths: number[] = [];
  #totalLength = 0;

  /** @throws {TfIdfError} `invalid-option` if `k1` or `b` is out of range. */
  constructor({ k1 = 1.2, b = 0.75, tokenizer }: Bm25Options = {}) {
    if (!(Number.isFinite(k1) && k1 >= 0 && b >= 0 && b <= 1)) {
      throw new TfIdfError(
        'invalid-option',
        `k1 must be 0 or more, and b from 0 to 1, but they are ${k1} and ${b}.`,
      );
    }
    this.#k1 = k1;
    this.#b = b;
    this.#tokenizer = tokenizer ?? null;
  }

  /**
   * Restores what `toJSON` gave.
   *
   * @throws {TfIdfError} `malformed`, `newer-format`, or `other-tokenizer` if one is named here
   * and the index was made with another.
   */
  static fromJSON(json: unknown, expected: { readonly tokenizer?: string } = {}): Bm25Index {
    assertReadable(json, FORMAT, expected.tokenizer);
    const { k1, b, tokenizer, terms, lengths, postings } = json as SavedBm25Index;
    assertIntact(
      areIntegersWithin(lengths, 0, Infinity) &&
        Array.isArray(postings) &&
        postings.length === terms.length &&
        postings.every((list) => isPostingList(list, lengths.length)),
      FORMAT,
    );
    const index = new Bm25Index({ k1, b, tokenizer: tokenizer ?? undefined });
    index.#vocabulary = new Vocabulary(terms);
    index.#postings = postings.map((list) => [...list]);
    index.#lengths = [...lengths];
    index.#totalLength = lengths.reduce((sum, length) => sum + length, 0);
    return index;
  }

  get documentCount(): number {
    return this.#lengths.length;
  }

  /** Indexes a document and returns its number, counting from 0. */
  add(terms: Terms): number {
    const document = this.#lengths.length;
    const { indices, values } = this.#vocabulary.count(terms, 'add');
    for (let i = 0; i < indices.length; i++) {
      this.#postings[indices[i]] ??= [];
      this.#postings[indices[i]].push(document, values[i]);
    }
    this.#lengths.push(lengthOf(terms));
    this.#totalLength += lengthOf(terms);
    return document;
  }

  /**
   * The best documents that hold any term of the query, best first. A term repeated in the query
   * counts once. The cost depends on the number of such documents, not on the size of the index.
   */
  search(query: Terms, { limit = 10 }: { readonly limit?: number } = {}): Bm25Hit[] {
    const scores = new Map<number, number>();
    for (const term of this.#vocabulary.count(query, 'ignore').indices) {
      this.#addScores(this.#postings[term], scores);
    }
    return Array.from(scores, ([document, score]) => ({ document, score }))
      .sort((a, b) => b.score - a.score || a.document - b.document)
      .slice(0, limit);
  }

  toJSON(): SavedBm25Index {
    return {
      format: FORMAT,
      version: FORMAT_VERSION,
      tokenizer: this.#tokenizer,
      k1: this.#k1,
      b: this.#b,
      lengths: [...this.#lengths],
      terms: [...this.#vocabulary.terms],
      postings: this.#postings.map((list) => [...list]),
    };
  }

  #addScores(postings: readonly number[], scores: Map<number, number>): void {
    const holders = postings.length / 2;
    const idf = Math.log1p((this.documentCount - holders + 0.5) / (holders + 0.5));
    const meanLength = this.#totalLength / this.documentCount;
    for (let i = 0; i < postings.length; i += 2) {
      const document = postings[i];
      const count = postings[i + 1];
      const lengthFactor = 1 - this.#b + (this.#b * this.#lengths[document]) / meanLength;
      const score = (idf * count * (this.#k1 + 1)) / (count + this.#k1 * lengthFactor);
      scores.set(document, (scores.get(document) ?? 0) + score);
    }
  }
}

function isPostingList(list: readonly number[], documentCount: number): boolean {
  return (
    areIntegersWithin(list, 0, Infinity) &&
    list.length % 2 === 0 &&
    list.every((value, i) => (i % 2 === 0 ? value < documentCount : value > 0))
  );
}
