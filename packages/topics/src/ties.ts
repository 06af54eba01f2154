import { NONE, type Partition } from './partition.js';
import type { Sparse } from './sparse.js';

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
      if (this.#volumes[other] === 0) continue;
      if (best === NONE || this.closeness(group, other) > this.closeness(group, best)) best = other;
    }
    return best;
  }

  /** Moves one group into another, of the two that are closest. The others keep their numbers. */
  mergeClosest(): { from: number; to: number } {
    const count = this.#count;
    let [from, to] = [NONE, NONE];
    for (let group = 1; group < count; group++) {
      if (this.#volumes[group] === 0) continue;
      const other = this.closestTo(group);
      if (from !== NONE && this.closeness(group, other) <= this.closeness(from, to)) continue;
      [from, to] = [group, other];
    }
    const between = this.#between;
    for (let i = 0; i < count; i++) between[to * count + i] += between[from * count + i];
    for (let i = 0; i < count; i++) between[i * count + to] += between[i * count + from];
    between[from * count + from] = 0;
    this.#volumes[to] += this.#volumes[from];
    this.#volumes[from] = 0;
    return { from, to };
  }
}
