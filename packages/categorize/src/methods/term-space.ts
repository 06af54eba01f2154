import { type SavedTfIdf, type SparseVector, TfIdf } from '@weblode/tfidf';
import { sumOfSquares, type Vector } from '../linear/vector.js';

/** Bounds the model, which holds two numbers for each term and label. */
const MOST_TERMS = 200_000;

export type TermVector = Required<Vector>;

/** Collects texts, then picks the terms that are worth a weight. */
export class TermCounter {
  readonly #all = new TfIdf({ tf: 'sublinear', norm: 'none' });
  readonly #counts: SparseVector[] = [];
  readonly #taught = new Set<number>();

  add(terms: readonly string[], isTeacher: boolean): void {
    const counts = this.#all.add(terms);
    this.#counts.push(counts);
    if (isTeacher) for (const term of counts.indices) this.#taught.add(term);
  }

  /** Call it once: it lets go of the counts. */
  finish(): { space: TermSpace; vectors: TermVector[] } {
    const all = this.#all.toJSON();
    const frequencies = all.documentFrequencies;
    // A term that only one unlabelled text has links it to nothing.
    const kept = [...frequencies.keys()]
      .filter((term) => frequencies[term] > 1 || this.#taught.has(term))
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

  constructor(saved: SavedTfIdf) {
    this.#known = TfIdf.fromJSON(saved);
  }

  get terms(): readonly string[] {
    return this.#known.terms;
  }

  vectorOf(terms: readonly string[]): TermVector {
    const { indices, values } = this.#known.vector(terms);
    const length = Math.sqrt(sumOfSquares(values) + this.#unknownSquares(terms));
    return { indices, values: new Float32Array(values.map((value) => value / length)) };
  }

  toJSON(): SavedTfIdf {
    return this.#known.toJSON();
  }

  /** Weighs them as terms that one text has. */
  #unknownSquares(terms: readonly string[]): number {
    const counts = new Map<string, number>();
    for (const term of terms) {
      if (this.#known.documentFrequency(term) === 0) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    const idf = 1 + Math.log((this.#known.documentCount + 1) / 2);
    return sumOfSquares(Array.from(counts.values(), (count) => (1 + Math.log(count)) * idf));
  }
}

/** Scales to length 1, then renumbers the terms and leaves out those numbered -1. */
function project({ indices, values }: SparseVector, features: Int32Array): TermVector {
  const length = Math.sqrt(sumOfSquares(values));
  const kept = indices.map((_, i) => i).filter((i) => features[indices[i]] >= 0);
  return {
    indices: kept.map((i) => features[indices[i]]),
    values: new Float32Array(kept.length).map((_, k) => values[kept[k]] / length),
  };
}
