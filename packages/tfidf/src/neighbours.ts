import { TfIdfError } from './error.js';

/** A sparse vector with positive values, in any kind of array. */
interface Row {
  readonly indices: ArrayLike<number>;
  readonly values: ArrayLike<number>;
}

/** The nearest first; of equals, the earlier. */
export interface Neighbours {
  /** Places among the vectors given. */
  readonly indices: number[];
  /** Their dot products, which are cosines if the vectors have length 1. */
  readonly values: number[];
}

/** A vector's lighter terms are its common ones, which cost most to look up and tell least. */
const QUERY_TERMS = 100;

/**
 * Yields, for each vector in turn, up to `most` of the others that are nearest to its 100 heaviest
 * terms. Vectors with no term in common are not neighbours. Takes quadratic time.
 *
 * @throws {TfIdfError} `invalid-option` unless `most` is a positive whole number.
 */
export function* nearestNeighbours(vectors: readonly Row[], most: number): Generator<Neighbours> {
  if (!(Number.isInteger(most) && most > 0)) {
    throw new TfIdfError('invalid-option', `Ask for at least 1 neighbour, not ${most}.`);
  }
  const postings = new Postings(vectors);
  const products = new Float32Array(vectors.length);
  for (const [place, { indices, values }] of vectors.entries()) {
    products.fill(0);
    for (const i of largest(values, QUERY_TERMS)) postings.addTo(products, indices[i], values[i]);
    products[place] = 0;
    const nearest = largest(products, most);
    yield { indices: nearest, values: nearest.map((other) => products[other]) };
  }
}

/** For each term, the vectors that have it and its value in them. */
class Postings {
  readonly #starts: Int32Array;
  readonly #places: Int32Array;
  readonly #values: Float32Array;

  constructor(vectors: readonly Row[]) {
    let terms = 0;
    for (const { indices } of vectors) {
      for (let i = 0; i < indices.length; i++) terms = Math.max(terms, indices[i] + 1);
    }
    const starts = new Int32Array(terms + 1);
    for (const { indices } of vectors) {
      for (let i = 0; i < indices.length; i++) starts[indices[i] + 1]++;
    }
    for (let term = 0; term < terms; term++) starts[term + 1] += starts[term];
    this.#starts = starts;
    this.#places = new Int32Array(starts[terms]);
    this.#values = new Float32Array(starts[terms]);
    const next = starts.slice();
    for (const [place, { indices, values }] of vectors.entries()) {
      for (let i = 0; i < indices.length; i++) {
        const at = next[indices[i]]++;
        this.#places[at] = place;
        this.#values[at] = values[i];
      }
    }
  }

  addTo(products: Float32Array, term: number, factor: number): void {
    const places = this.#places;
    const values = this.#values;
    for (let at = this.#starts[term], end = this.#starts[term + 1]; at < end; at++) {
      products[places[at]] += factor * values[at];
    }
  }
}

/** The places of the `most` largest values above zero, largest first; of equals, the earlier. */
function largest(values: ArrayLike<number>, most: number): number[] {
  const places: number[] = [];
  let least = 0;
  for (let place = 0; place < values.length; place++) {
    const value = values[place];
    if (value <= least) continue;
    let rank = Math.min(places.length, most - 1);
    for (; rank > 0 && values[places[rank - 1]] < value; rank--) places[rank] = places[rank - 1];
    places[rank] = place;
    if (places.length === most) least = values[places[most - 1]];
  }
  return places;
}
