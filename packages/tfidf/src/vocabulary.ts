import { TfIdfError } from './error.js';
import type { SparseVector } from './sparse-vector.js';

/** V8 copies a substring shorter than this, and otherwise points into the whole text. */
const SHORTEST_SLICE = 13;

/** Numbers terms in order of first appearance, and counts them in a text. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly #ids = new Map<string, number>();
  /** Scratch space by id, all zero between calls, so that counting costs one look-up a term. */
  #counts = new Int32Array(256);
  #found = new Int32Array(256);

  constructor(terms: readonly string[] = []) {
    for (const term of terms) this.#insert(term);
  }

  idOf(term: string): number | undefined {
    return this.#ids.get(term);
  }

  /** Counts each term by id. New terms are given an id, or left out. */
  count(terms: readonly string[], newTerms: 'add' | 'ignore'): SparseVector {
    if (!Array.isArray(terms)) {
      throw new TfIdfError('invalid-option', 'A document is an array of terms. Split it first.');
    }
    let size = 0;
    for (const term of terms) {
      let id = this.#ids.get(term);
      if (id === undefined) {
        if (newTerms === 'ignore') continue;
        id = this.#insert(term);
      }
      if (this.#counts[id]++ === 0) this.#found[size++] = id;
    }
    return this.#collect(size);
  }

  #collect(size: number): SparseVector {
    const indices = this.#found.slice(0, size).sort();
    const values = new Float64Array(size);
    for (let i = 0; i < size; i++) {
      values[i] = this.#counts[indices[i]];
      this.#counts[indices[i]] = 0;
    }
    return { indices, values };
  }

  #insert(term: string): number {
    const id = this.terms.length;
    const kept = term.length < SHORTEST_SLICE ? term : detached(term);
    this.terms.push(kept);
    this.#ids.set(kept, id);
    if (id === this.#counts.length) {
      this.#counts = doubled(this.#counts);
      this.#found = doubled(this.#found);
    }
    return id;
  }
}

/** A copy that does not keep alive the document from which the term was cut. */
function detached(term: string): string {
  return ` ${term}`.slice(1);
}

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
