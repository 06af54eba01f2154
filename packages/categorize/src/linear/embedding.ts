// Spectral embedding: Ng, Jordan and Weiss, "On Spectral Clustering" (2002), by subspace iteration.
import { type Neighbours, nearestNeighbours } from '@weblode/tfidf';
import type { Pause } from '../pause.js';
import { createRandom } from './random.js';
import { sumOfSquares, type Vector } from './vector.js';

const MOST_NEIGHBOURS = 60;
/** Steps over the graph that find its smoothest directions. */
const SEARCH_STEPS = 6;
/** Further steps, which shrink the less smooth of them. */
const WEIGHING_STEPS = 2;

/**
 * Gives each text a point, such that texts which many short chains of similar texts join lie close
 * together. The points lie on a unit sphere, moved so that their mean is the origin, where a text
 * like no other is put. The result has a column for each dimension, with an entry for each text.
 */
export async function embed(
  vectors: readonly Required<Vector>[],
  dimensions: number,
  pause: Pause,
): Promise<Float32Array[]> {
  const graph = await linkNeighbours(vectors, pause);
  const random = createRandom();
  const columns: Float32Array[] = [];
  while (columns.length < dimensions) {
    await pause();
    const start = Float32Array.from(vectors, () => random() - 0.5);
    columns.push(orthonormalTo(columns, spread(graph, start, SEARCH_STEPS)));
  }
  return centredOnSphere(columns.map((column) => spread(graph, column, WEIGHING_STEPS)));
}

/** Each text's links to those it chose, which count in both directions, over the roots of both degrees. */
async function linkNeighbours(
  vectors: readonly Required<Vector>[],
  pause: Pause,
): Promise<Neighbours[]> {
  const most = Math.min(MOST_NEIGHBOURS, Math.ceil(1.5 * Math.sqrt(vectors.length)));
  const graph: Neighbours[] = [];
  const degrees = new Float64Array(vectors.length);
  for (const links of nearestNeighbours(vectors, most)) {
    const { indices, values } = links;
    for (let i = 0; i < values.length; i++) {
      // The root keeps a few near-copies from outweighing all other neighbours.
      values[i] = Math.sqrt(values[i]);
      degrees[graph.length] += values[i];
      degrees[indices[i]] += values[i];
    }
    if (graph.push(links) % 100 === 0) await pause();
  }
  for (const [text, { indices, values }] of graph.entries()) {
    for (let i = 0; i < values.length; i++)
      values[i] /= Math.sqrt(degrees[text] * degrees[indices[i]]);
  }
  return graph;
}

/** Multiplies a column by the graph, so many times. */
function spread(graph: readonly Neighbours[], column: Float32Array, steps: number): Float32Array {
  if (steps === 0) return column;
  const next = new Float32Array(column.length);
  for (let text = 0; text < graph.length; text++) {
    const { indices, values } = graph[text];
    const own = column[text];
    let sum = 0;
    for (let i = 0; i < indices.length; i++) {
      sum += values[i] * column[indices[i]];
      next[indices[i]] += values[i] * own;
    }
    next[text] += sum;
  }
  return spread(graph, next, steps - 1);
}

/** Gram–Schmidt, in place. A column that the others span leaves only rounding errors, and is zeroed. */
function orthonormalTo(others: readonly Float32Array[], column: Float32Array): Float32Array {
  const before = Math.sqrt(sumOfSquares(column));
  for (const other of others) {
    let overlap = 0;
    for (let i = 0; i < column.length; i++) overlap += other[i] * column[i];
    for (let i = 0; i < column.length; i++) column[i] -= overlap * other[i];
  }
  const length = Math.sqrt(sumOfSquares(column));
  return length > 1e-5 * before ? column.map((value) => value / length) : column.fill(0);
}

function centredOnSphere(columns: readonly Float32Array[]): Float32Array[] {
  const lengths = columns[0].map((_, text) => Math.hypot(...columns.map((each) => each[text])));
  const linked = lengths.filter((length) => length > 0).length;
  return columns.map((column) => {
    const unit = column.map((value, text) => value && value / lengths[text]);
    const mean = unit.reduce((sum, value) => sum + value, 0) / linked;
    return unit.map((value, text) => (lengths[text] > 0 ? value - mean : 0));
  });
}
