import { add, fromRows, largest, multiplyRow, type Row, type Sparse, transpose } from './sparse.js';

const MOST_NEIGHBOURS = 40;
/** A text's lighter terms are its common ones, which cost most to look up and tell least. */
const QUERY_TERMS = 100;

/**
 * Links each text to those most like it by cosine, in both directions: a pair that choose each
 * other are linked twice. Yields now and then, so that the caller can pause.
 */
export function* linkNeighbours(vectors: Sparse): Generator<void, Sparse> {
  const { height } = vectors;
  const most = Math.min(MOST_NEIGHBOURS, Math.round(1.5 * Math.sqrt(height)));
  const queries = heaviestTerms(vectors);
  const postings = transpose(vectors);
  const cosines = new Float32Array(height);
  const rows: Row[] = [];
  for (let text = 0; text < height; text++) {
    multiplyRow(queries, text, postings, cosines);
    cosines[text] = 0;
    const columns = largest(cosines, most);
    // The root keeps a few near-copies from outweighing all other neighbours.
    rows.push({ columns, values: columns.map((other) => Math.sqrt(cosines[other])) });
    if (text % 100 === 0) yield;
  }
  const chosen = fromRows(rows, height);
  return add(chosen, transpose(chosen));
}

function heaviestTerms({ height, width, starts, columns, values }: Sparse): Sparse {
  const rows = Array.from({ length: height }, (_, text): Row => {
    const terms = columns.subarray(starts[text], starts[text + 1]);
    const weights = values.subarray(starts[text], starts[text + 1]);
    if (terms.length <= QUERY_TERMS) return { columns: terms, values: weights };
    const kept = largest(weights, QUERY_TERMS);
    return { columns: kept.map((i) => terms[i]), values: kept.map((i) => weights[i]) };
  });
  return fromRows(rows, width);
}
