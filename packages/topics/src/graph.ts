import { nearestNeighbours } from '@weblode/tfidf';
import { add, fromRows, type Row, type Sparse, transpose } from './sparse.js';

const MOST_NEIGHBOURS = 40;

/**
 * Links each text to those most like it by cosine, in both directions: a pair that choose each
 * other are linked twice. Yields now and then, so that the caller can pause.
 */
export function* linkNeighbours({
  height,
  starts,
  columns,
  values,
}: Sparse): Generator<void, Sparse> {
  const most = Math.min(MOST_NEIGHBOURS, Math.round(1.5 * Math.sqrt(height)));
  const vectors = Array.from({ length: height }, (_, text) => ({
    indices: columns.subarray(starts[text], starts[text + 1]),
    values: values.subarray(starts[text], starts[text + 1]),
  }));
  const rows: Row[] = [];
  for (const nearest of nearestNeighbours(vectors, most)) {
    // The root keeps a few near-copies from outweighing all other neighbours.
    rows.push({ columns: nearest.indices, values: nearest.values.map(Math.sqrt) });
    if (rows.length % 100 === 0) yield;
  }
  const chosen = fromRows(rows, height);
  return add(chosen, transpose(chosen));
}
