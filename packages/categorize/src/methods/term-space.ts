import { type SavedTfIdf, type SparseVector, TfIdf } from '@weblode/tfidf';
import { sumOfSquares, type Vector } from '../linear/matrix.js';
import type { Terms } from '../terms.js';

/** Bounds the model, which holds two numbers for each term and label. */
const MOST_TERMS = 200_000;

/** Collects texts, then picks the terms that are worth a weight. */
export class TermCounter {
  readonly #all = new TfIdf({ tf: 'sublinear', norm: 'none' });
  readonly #counts: SparseVector[] = [];
  readonly #labelled = new Set<number>();

  add(terms: Terms, isLabelled: boolean): void {
    const counts = this.#all.add(terms);
    this.#counts.push(counts);
    if (isLabelled) for (const term of counts.indices) this.#labelled.add(term);
  }

  /** Call it once: it lets go of the counts. */
  finish(): { space: TermSpace; vectors: Vector[] } {
    const all = this.#all.toJSON();
    const frequencies = all.documentFrequencies;
    // A term that only one unlabelled text has links it to nothing.
    const kept = [...frequencies.keys()]
      .filter((term) => frequencies[term] > 1 || this.#labelled.has(term))
      .sort((a, b) => frequencies[b] - frequencies[a])
      .slice(0, MOST_TERMS);
    const features = new Int32Array(frequencies.length).fill(-1);
    for (const [feature, term] of kept.entries()) features[term] = feature;
    const space = new TermSpace({
      ...all,
      terms: kept.map((term) => all.terms[term]),
      documentFrequencies: kept.map((term) => frequencies[term]),
    });
    const counts = this.#counts.splice(0);
    return { space, vectors: counts.map((each) => project(this.#all.weigh(each), features)) };
  }
}

/**
 * Turns texts into TF-IDF vectors. Unknown terms still count towards a vector's length, or a text
 * with one known word in a thousand would seem to be all about it.
 */
export class TermSpace {
  readonly #known: TfIdf;
  #last: { terms: readonly string[]; isKnown: boolean[] } = { terms: [], isKnown: [] };

  constructor(saved: SavedTfIdf) {
    this.#known = TfIdf.fromJSON(saved);
  }

  get terms(): readonly string[] {
    return this.#known.terms;
  }

  vectorOf(text: Terms): Vector {
    const { terms } = text;
    const isKnown = this.#flagsFor(terms);
    const known: number[] = [];
    const unknown: number[] = [];
    for (const number of text.numbers) (isKnown[number] ? known : unknown).push(number);
    const { indices, values: weights } = this.#known.vector({ terms, numbers: known });
    const length = Math.sqrt(sumOfSquares(weights) + this.#unknownSquares(unknown));
    const values = new Float32Array(weights.length);
    for (let i = 0; i < values.length; i++) values[i] = weights[i] / length;
    return { indices, values };
  }

  toJSON(): SavedTfIdf {
    return this.#known.toJSON();
  }

  /** Whether each term of a list is known. The list is that of the last text, or has grown from it. */
  #flagsFor(terms: readonly string[]): readonly boolean[] {
    if (terms !== this.#last.terms) this.#last = { terms, isKnown: [] };
    const { isKnown } = this.#last;
    while (isKnown.length < terms.length) {
      isKnown.push(this.#known.documentFrequency(terms[isKnown.length]) > 0);
    }
    return isKnown;
  }

  /** Weighs them as terms that one text has. */
  #unknownSquares(numbers: readonly number[]): number {
    const counts = new Map<number, number>();
    for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
    const idf = 1 + Math.log((this.#known.documentCount + 1) / 2);
    let squares = 0;
    for (const count of counts.values()) squares += ((1 + Math.log(count)) * idf) ** 2;
    return squares;
  }
}

/** Scales to length 1, then renumbers the terms and leaves out those numbered -1. */
function project(weights: SparseVector, features: Int32Array): Vector {
  const length = Math.sqrt(sumOfSquares(weights.values));
  let size = 0;
  for (const term of weights.indices) if (features[term] >= 0) size++;
  const indices = new Int32Array(size);
  const values = new Float32Array(size);
  for (let i = 0, kept = 0; kept < size; i++) {
    const feature = features[weights.indices[i]];
    if (feature < 0) continue;
    indices[kept] = feature;
    values[kept++] = weights.values[i] / length;
  }
  return { indices, values };
}
