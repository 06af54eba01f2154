import { NONE, type Partition, partitionOf } from './partition.js';
import { rowSums, type Sparse } from './sparse.js';

const SWEEPS = 8;
const FINER = 1.5;

/**
 * Splits a graph into at least `least` close-knit groups, or else single texts, by the first phase
 * of the Louvain method (Blondel et al., 2008) at ever higher resolution.
 */
export function* splitFinely(
  graph: Sparse,
  least: number,
  seed: number,
): Generator<void, Partition> {
  const degrees = rowSums(graph);
  const linked = shuffled(
    [...degrees.keys()].filter((text) => degrees[text] > 0),
    seed,
  );
  // Fewer groups than this seldom come of a lower resolution, so it would be tried in vain.
  for (let resolution = Math.max(1, least / 10); ; resolution *= FINER) {
    const groups = moveLocally(graph, degrees, linked, resolution);
    const partition = partitionOf(groups, 2 * least);
    if (partition.count >= Math.min(least, linked.length)) return partition;
    yield;
  }
}

/** Each text in turn joins the group next to it that adds most to modularity. */
function moveLocally(
  { height, starts, columns, values }: Sparse,
  degrees: Float64Array,
  order: readonly number[],
  resolution: number,
): Int32Array {
  const groupOf = new Int32Array(height).map((_, text) => (degrees[text] > 0 ? text : NONE));
  const volumes = degrees.slice();
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const ties = new Float64Array(height);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const text of order) {
      const chance = (resolution * degrees[text]) / total;
      let best = groupOf[text];
      volumes[best] -= degrees[text];
      for (let at = starts[text]; at < starts[text + 1]; at++) {
        ties[groupOf[columns[at]]] += values[at];
      }
      let bestGain = ties[best] - chance * volumes[best];
      for (let at = starts[text]; at < starts[text + 1]; at++) {
        const group = groupOf[columns[at]];
        const gain = ties[group] - chance * volumes[group];
        ties[group] = 0;
        if (gain <= bestGain) continue;
        best = group;
        bestGain = gain;
      }
      groupOf[text] = best;
      volumes[best] += degrees[text];
    }
  }
  return groupOf;
}

/** Fisher and Yates's shuffle, on a linear congruential generator. */
function shuffled(items: number[], seed: number): number[] {
  let state = seed;
  for (let i = items.length - 1; i > 0; i--) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const j = Math.floor((state / 2 ** 32) * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

/** How a partition's groups are tied to each other in a graph. */
export class Ties {
  readonly #count: number;
  readonly #between: Float64Array;
  readonly #volumes: Float64Array;
  readonly #total: number;

  constructor({ height, starts, columns, values }: Sparse, { groupOf, count }: Partition) {
    this.#count = count;
    this.#between = new Float64Array(count * count);
    this.#volumes = new Float64Array(count);
    for (let text = 0; text < height; text++) {
      if (groupOf[text] === NONE) continue;
      for (let at = starts[text]; at < starts[text + 1]; at++) {
        const other = groupOf[columns[at]];
        if (other !== NONE) this.#between[groupOf[text] * count + other] += values[at];
        this.#volumes[groupOf[text]] += values[at];
      }
    }
    this.#total = this.#volumes.reduce((sum, volume) => sum + volume, 0);
  }

  /** The share of links that stay within a group, less what chance would give (Newman, 2004). */
  modularity(): number {
    return this.#volumes.reduce(
      (sum, volume, group) =>
        sum + this.#between[group * (this.#count + 1)] / this.#total - (volume / this.#total) ** 2,
      0,
    );
  }

  /** Links between two groups over those of chance. Of pairs with none, the smallest is highest. */
  closeness(a: number, b: number): number {
    const links = this.#between[a * this.#count + b];
    return (links * this.#total + 1e-6) / (this.#volumes[a] * this.#volumes[b]);
  }

  /** Of the groups before this one, and so no smaller. */
  closestTo(group: number): number {
    let best = NONE;
    for (let other = 0; other < group; other++) {
      if (best === NONE || this.closeness(group, other) > this.closeness(group, best)) best = other;
    }
    return best;
  }

  closestPair(): [number, number] {
    let best: [number, number] = [1, 0];
    for (let group = 2; group < this.#count; group++) {
      const other = this.closestTo(group);
      if (this.closeness(group, other) > this.closeness(...best)) best = [group, other];
    }
    return best;
  }
}
