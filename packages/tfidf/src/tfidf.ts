import {
  areIntegersWithin,
  assertIntact,
  assertReadable,
  FORMAT_VERSION,
  type SavedVocabulary,
} from './saved.js';
import type { SparseVector } from './sparse-vector.js';
import { Vocabulary } from './vocabulary.js';
import {
  INVERSE_FREQUENCY,
  NORM,
  resolveWeighting,
  TERM_FREQUENCY,
  type Weighting,
} from './weighting.js';

const FORMAT = 'weblode-tfidf';

export interface TfIdfOptions extends Partial<Weighting> {
  /** A name for how texts were split into terms. It is saved, so that loading can check it. */
  readonly tokenizer?: string;
}

export interface WeightedTerm {
  readonly term: string;
  readonly weight: number;
}

/** A model as plain JSON. */
export interface SavedTfIdf extends SavedVocabulary {
  readonly weighting: Weighting;
  readonly documentCount: number;
  readonly documentFrequencies: readonly number[];
}

/**
 * Learns how rare each term is, and turns texts into weighted vectors. It keeps the vocabulary and
 * not the documents, and more can be added at any time.
 */
export class TfIdf {
  readonly weighting: Weighting;
  readonly #tokenizer: string | null;
  #vocabulary = new Vocabulary();
  #documentCount = 0;
  #documentFrequencies: number[] = [];
  /** Each term's idf, and the document count at which it was worked out. */
  #idfs: number[] = [];
  #idfsAsOf: number[] = [];

  /** @throws {TfIdfError} `invalid-option` for an unknown weighting. */
  constructor(options: TfIdfOptions = {}) {
    this.weighting = resolveWeighting(options);
    this.#tokenizer = options.tokenizer ?? null;
  }

  /**
   * Restores what `toJSON` gave.
   *
   * @throws {TfIdfError} `malformed`, `newer-format`, or `other-tokenizer` if one is named here
   * and the model was made with another.
   */
  static fromJSON(json: unknown, expected: { readonly tokenizer?: string } = {}): TfIdf {
    assertReadable(json, FORMAT, expected.tokenizer);
    const { weighting, tokenizer, terms, documentCount, documentFrequencies } = json as SavedTfIdf;
    assertIntact(
      weighting !== undefined &&
        Number.isInteger(documentCount) &&
        areIntegersWithin(documentFrequencies, 1, documentCount) &&
        documentFrequencies.length === terms.length,
      FORMAT,
    );
    const model = new TfIdf({ ...weighting, tokenizer: tokenizer ?? undefined });
    model.#vocabulary = new Vocabulary(terms);
    model.#documentCount = documentCount;
    model.#documentFrequencies = [...documentFrequencies];
    return model;
  }

  get documentCount(): number {
    return this.#documentCount;
  }

  /** The vocabulary. A term's position is its index in every vector, and never changes. */
  get terms(): readonly string[] {
    return this.#vocabulary.terms;
  }

  /**
   * Counts a document in, and returns its term counts. Every addition changes the weights a
   * little, so keep the counts and `weigh` them when all documents are in.
   */
  add(terms: readonly string[]): SparseVector {
    const counts = this.#vocabulary.count(terms, 'add');
    const frequencies = this.#documentFrequencies;
    while (frequencies.length < this.terms.length) frequencies.push(0);
    for (let i = 0; i < counts.indices.length; i++) frequencies[counts.indices[i]]++;
    this.#documentCount++;
    return counts;
  }

  /** Turns counts that `add` returned into weights, as of now. */
  weigh(counts: SparseVector): SparseVector {
    const { indices } = counts;
    const termFrequency = TERM_FREQUENCY[this.weighting.tf];
    const values = new Float64Array(indices.length);
    for (let i = 0; i < values.length; i++) {
      values[i] = termFrequency(counts.values[i]) * this.#idfOf(indices[i]);
    }
    const norm = NORM[this.weighting.norm](values) || 1;
    for (let i = 0; i < values.length; i++) values[i] /= norm;
    return { indices, values };
  }

  /** The weights of any text, which is not counted in. Terms never added are left out. */
  vector(terms: readonly string[]): SparseVector {
    return this.weigh(this.#vocabulary.count(terms, 'ignore'));
  }

  /** How many of the added documents hold the term. */
  documentFrequency(term: string): number {
    const id = this.#vocabulary.idOf(term);
    return id === undefined ? 0 : this.#documentFrequencies[id];
  }

  /** The heaviest terms of a vector, heaviest first; of equals, the one that was added first. */
  topTerms(vector: SparseVector, { limit = 10 }: { readonly limit?: number } = {}): WeightedTerm[] {
    return Array.from(vector.indices, (id, i) => ({
      term: this.terms[id],
      weight: vector.values[i],
    }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, limit);
  }

  toJSON(): SavedTfIdf {
    return {
      format: FORMAT,
      version: FORMAT_VERSION,
      tokenizer: this.#tokenizer,
      weighting: this.weighting,
      documentCount: this.#documentCount,
      terms: [...this.terms],
      documentFrequencies: [...this.#documentFrequencies],
    };
  }

  /** Cached term by term, so that adding and weighing in turn never costs the whole vocabulary. */
  #idfOf(id: number): number {
    while (this.#idfs.length <= id) {
      this.#idfs.push(0);
      this.#idfsAsOf.push(-1);
    }
    if (this.#idfsAsOf[id] !== this.#documentCount) {
      const inverseFrequency = INVERSE_FREQUENCY[this.weighting.idf];
      this.#idfs[id] = inverseFrequency(this.#documentCount, this.#documentFrequencies[id]);
      this.#idfsAsOf[id] = this.#documentCount;
    }
    return this.#idfs[id];
  }
}

/**
 * Learns a model from documents and returns it with their vectors, in order. The documents are
 * read once, so a generator that tokenises as it goes keeps only one in memory.
 */
export function fitTfIdf(
  documents: Iterable<readonly string[]>,
  options: TfIdfOptions = {},
): { model: TfIdf; vectors: SparseVector[] } {
  const model = new TfIdf(options);
  const vectors = Array.from(documents, (terms) => model.add(terms));
  for (let i = 0; i < vectors.length; i++) vectors[i] = model.weigh(vectors[i]);
  return { model, vectors };
}
