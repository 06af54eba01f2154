import { createBlockAllocator } from './allocators.js';
import {
  areIntegersWithin,
  assertIntact,
  assertReadable,
  FORMAT_VERSION,
  type SavedVocabulary,
} from './saved.js';
import type { SparseVector } from './sparse-vector.js';
import { type Terms, Vocabulary } from './vocabulary.js';
import {
  INVERSE_FREQUENCY,
  NORM,
  resolveWeighting,
  TERM_FREQUENCY,
  type Weighting,
} from './weighting.js';

const FORMAT = 'weblode-tfidf';
/** Few terms are in more documents than this. */
const MOST_CACHED_FREQUENCY = 1 << 16;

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
  /** By term, with room to spare. */
  #documentFrequencies = new Float64Array(0);
  /** By document frequency: the idf, and the document count at which it was worked out. */
  #idfs = new Float64Array(0);
  #idfsAsOf = new Float64Array(0);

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
    model.#documentFrequencies = Float64Array.from(documentFrequencies);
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
  add(terms: Terms): SparseVector {
    return this.#countIn(this.#vocabulary.count(terms, 'add'));
  }

  /**
   * Counts documents in, and returns their weights as of the last. Like the rows of a matrix, the
   * vectors are views of shared buffers.
   */
  addAll(documents: Iterable<Terms>): SparseVector[] {
    const allocate = createBlockAllocator();
    const vectors: SparseVector[] = [];
    for (const terms of documents) {
      vectors.push(this.#countIn(this.#vocabulary.count(terms, 'add', allocate)));
    }
    for (const vector of vectors) this.#weighInPlace(vector);
    return vectors;
  }

  /** Turns counts that `add` returned into weights, as of now. */
  weigh({ indices, values }: SparseVector): SparseVector {
    return this.#weighInPlace({ indices, values: new Float64Array(values) });
  }

  /** The weights of any text, which is not counted in. Terms never added are left out. */
  vector(terms: Terms): SparseVector {
    return this.#weighInPlace(this.#vocabulary.count(terms, 'ignore'));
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
      documentFrequencies: Array.from(this.#documentFrequencies.subarray(0, this.terms.length)),
    };
  }

  #countIn(counts: SparseVector): SparseVector {
    const { indices } = counts;
    if (this.terms.length > this.#documentFrequencies.length) {
      const larger = new Float64Array(2 * this.terms.length);
      larger.set(this.#documentFrequencies);
      this.#documentFrequencies = larger;
    }
    const frequencies = this.#documentFrequencies;
    for (let i = 0; i < indices.length; i++) frequencies[indices[i]]++;
    this.#documentCount++;
    return counts;
  }

  #weighInPlace(vector: SparseVector): SparseVector {
    const { indices, values } = vector;
    const termFrequency = TERM_FREQUENCY[this.weighting.tf];
    const frequencies = this.#documentFrequencies;
    for (let i = 0; i < values.length; i++) {
      values[i] = termFrequency(values[i]) * this.#idfOf(frequencies[indices[i]]);
    }
    const norm = NORM[this.weighting.norm](values) || 1;
    for (let i = 0; i < values.length; i++) values[i] /= norm;
    return vector;
  }

  /** Cached one by one, so that adding and weighing in turn never costs the whole table. */
  #idfOf(frequency: number): number {
    if (frequency >= this.#idfs.length) {
      if (frequency > MOST_CACHED_FREQUENCY) return this.#workOutIdf(frequency);
      this.#idfs = new Float64Array(2 * frequency);
      this.#idfsAsOf = new Float64Array(2 * frequency);
    }
    if (this.#idfsAsOf[frequency] !== this.#documentCount) {
      this.#idfs[frequency] = this.#workOutIdf(frequency);
      this.#idfsAsOf[frequency] = this.#documentCount;
    }
    return this.#idfs[frequency];
  }

  #workOutIdf(frequency: number): number {
    return INVERSE_FREQUENCY[this.weighting.idf](this.#documentCount, frequency);
  }
}

/**
 * Learns a model from documents and returns it with their vectors, in order. The documents are
 * read once, so a generator that tokenises as it goes keeps only one in memory.
 */
export function fitTfIdf(
  documents: Iterable<Terms>,
  options: TfIdfOptions = {},
): { model: TfIdf; vectors: SparseVector[] } {
  const model = new TfIdf(options);
  return { model, vectors: model.addAll(documents) };
}
