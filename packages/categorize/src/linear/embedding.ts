// Spectral embedding: Ng, Jordan and Weiss, "On Spectral Clustering" (2002), by subspace iteration.
import { nearestNeighbours } from '@weblode/tfidf';
import type { Pause } from '../pause.js';
import { Matrix, scaleToUnit, sumOfSquares, type Vector } from './matrix.js';
import { createRandom } from './random.js';

const MOST_NEIGHBOURS = 60;
/** Steps over the graph that find its smoothest directions. */
const SEARCH_STEPS = 6;
/** Further steps, which shrink the less smooth of them. */
const WEIGHING_STEPS = 2;

/**
 * Gives each text a point, such that texts which many short chains of similar texts join lie close
 * together. The points lie on a unit sphere, moved so that their mean is the origin, where a text
 * like no other is put. The result has a row for each text.
 */
export async function embed(
  vectors: readonly Vector[],
  dimensions: number,
  pause: Pause,
): Promise<Matrix> {
  const graph = await linkNeighbours(vectors, pause);
  const random = createRandom();
  const start = Array.from({ length: dimensions }, () =>
    new Float32Array(vectors.length).map(() => random() - 0.5),
  );
  const smooth = await spread(graph, Matrix.ofColumns(start), SEARCH_STEPS, pause);
  const basis: Float32Array[] = [];
  for (const column of smooth.columns()) basis.push(orthonormalTo(basis, column));
  const points = await spread(graph, Matrix.ofColumns(basis), WEIGHING_STEPS, pause);
  for (const text of vectors.keys()) scaleToUnit(points.row(text));
  points.centre();
  for (const [text, { indices }] of graph.entries())
    if (indices.length === 0) points.row(text).fill(0);
  return points;
}

/** Each text's links to those it chose, which count in both directions, over the roots of both degrees. */
async function linkNeighbours(vectors: readonly Vector[], pause: Pause): Promise<Vector[]> {
  const most = Math.min(MOST_NEIGHBOURS, Math.ceil(1.5 * Math.sqrt(vectors.length)));
  const graph: Vector[] = [];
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

/** Multiplies the points by the graph, so many times. */
async function spread(
  graph: readonly Vector[],
  points: Matrix,
  steps: number,
  pause: Pause,
): Promise<Matrix> {
  if (steps === 0) return points;
  await pause();
  const next = new Matrix(points.height, points.width);
  const gathered = new Float64Array(points.width);
  for (const [text, links] of graph.entries()) {
    points.dots(links, gathered);
    for (let i = 0; i < gathered.length; i++) next.add(text, i, gathered[i]);
    next.addToEach(links, points.row(text));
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
