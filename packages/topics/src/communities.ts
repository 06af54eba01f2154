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
