import { fromRows, largest, multiplyRow, type Row, type Sparse, transpose } from './sparse.js';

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
  const links = Array.from({ length: height }, () => ({
    columns: [] as number[],
    values: [] as number[],
  }));
  for (let text = 0; text < height; text++) {
    multiplyRow(queries, text, postings, cosines);
    cosines[text] = 0;
    for (const other of largest(cosines, most)) {
      // The root keeps a few near-copies from outweighing all other neighbours.
      const weight = Math.sqrt(cosines[other]);
      links[text].columns.push(other);
      links[text].values.push(weight);
      links[other].columns.push(text);
      links[other].values.push(weight);
    }
    if (text % 100 === 0) yield;
  }
  return fromRows(links, height);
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
