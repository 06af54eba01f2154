import { NONE, type Partition } from './partition.js';
import { multiplyRow, type Sparse } from './sparse.js';

/**
 * The words of each group: the square root of the sum of its texts' vectors. Under the root, many
 * shared words count for more than a few heavy ones, such as a name that runs through one thread.
 */
export class Profiles {
  /** A row for each term, and a column for each group. */
  readonly #roots: Sparse;
  /** By group: the square of its profile's length. */
  readonly #masses: Float64Array;
  readonly #scales: Float64Array;

  /** @param postings The transpose of the texts' vectors. */
  constructor(postings: Sparse, { groupOf, count }: Partition) {
    const starts = new Int32Array(postings.height + 1);
    const columns = new Int32Array(postings.columns.length);
    const values = new Float32Array(columns.length);
    const sums = new Float64Array(count);
    this.#masses = new Float64Array(count);
    for (let term = 0, end = 0; term < postings.height; term++) {
      for (let at = postings.starts[term]; at < postings.starts[term + 1]; at++) {
        const group = groupOf[postings.columns[at]];
        if (group === NONE) continue;
        if (sums[group] === 0) columns[end++] = group;
        sums[group] += postings.values[at];
      }
      for (let at = starts[term]; at < end; at++) {
        values[at] = Math.sqrt(sums[columns[at]]);
        this.#masses[columns[at]] += sums[columns[at]];
        sums[columns[at]] = 0;
      }
      starts[term + 1] = end;
    }
    this.#scales = this.#masses.map((mass) => (mass > 0 ? 1 / Math.sqrt(mass) : 0));
    this.#roots = { height: postings.height, width: count, starts, columns, values };
  }

  /** Sets `into` to a text's cosine with each profile. It is first taken out of its `own`. */
  compare(vectors: Sparse, text: number, own: number, into: Float32Array): void {
    multiplyRow(vectors, text, this.#roots, into);
    for (let group = 0; group < into.length; group++) {
      into[group] *= this.#scales[group];
    }
    if (own !== NONE) into[own] = this.#cosineWithout(vectors, text, own);
  }

  #cosineWithout(vectors: Sparse, text: number, own: number): number {
    const { starts, columns, values } = this.#roots;
    let dot = 0;
    let mass = this.#masses[own];
    for (let at = vectors.starts[text]; at < vectors.starts[text + 1]; at++) {
      const weight = vectors.values[at];
      let place = starts[vectors.columns[at]];
      while (columns[place] !== own) place++;
      dot += weight * Math.sqrt(Math.max(0, values[place] * values[place] - weight));
      mass -= weight;
    }
    return mass > 1e-4 ? dot / Math.sqrt(mass) : 0;
  }
}
