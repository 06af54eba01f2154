// Spectral embedding: Ng, Jordan and Weiss, "On Spectral Clustering" (2002), by subspace iteration.
import { nearestNeighbours } from '@weblode/tfidf';
import type { Pause } from '../pause.js';
import { createRandom } from './random.js';
import { addToEach, dots, sumOfSquares, type Vector } from './vector.js';

type Links = Required<Vector>;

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
  const start = Array.from({ length: dimensions }, () =>
    new Float32Array(vectors.length).map(() => random() - 0.5),
  );
  const basis: Float32Array[] = [];
  for (const column of await spread(graph, start, SEARCH_STEPS, pause))
    basis.push(orthonormalTo(basis, column));
  return centredOnSphere(await spread(graph, basis, WEIGHING_STEPS, pause));
}

/** Each text's links to those it chose, which count in both directions, over the roots of both degrees. */
async function linkNeighbours(
  vectors: readonly Required<Vector>[],
  pause: Pause,
): Promise<Links[]> {
  const most = Math.min(MOST_NEIGHBOURS, Math.ceil(1.5 * Math.sqrt(vectors.length)));
  const graph: Links[] = [];
  const degrees = new Float64Array(vectors.length);
  for (const links of nearestNeighbours(vectors, most)) {
    const indices = new Int32Array(links.indices);
    const values = new Float32Array(links.values);
    for (let i = 0; i < values.length; i++) {
      // The root keeps a few near-copies from outweighing all other neighbours.
      values[i] = Math.sqrt(values[i]);
      degrees[graph.length] += values[i];
      degrees[indices[i]] += values[i];
    }
    if (graph.push({ indices, values }) % 100 === 0) await pause();
  }
  for (const [text, { indices, values }] of graph.entries()) {
    for (let i = 0; i < values.length; i++)
      values[i] /= Math.sqrt(degrees[text] * degrees[indices[i]]);
  }
  return graph;
}

/** Multiplies the columns by the graph, so many times. */
async function spread(
  graph: readonly Links[],
  columns: Float32Array[],
  steps: number,
  pause: Pause,
): Promise<Float32Array[]> {
  if (steps === 0) return columns;
  await pause();
  const next = columns.map((column) => new Float32Array(column.length));
  const own = new Float64Array(columns.length);
  for (let text = 0; text < graph.length; text++) {
    const gathered = dots(columns, graph[text]);
    for (let i = 0; i < own.length; i++) {
      own[i] = columns[i][text];
      next[i][text] += gathered[i];
    }
    addToEach(next, graph[text], own);
  }
  return spread(graph, next, steps - 1, pause);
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
