/** The entries of a vector that are not zero. `indices` ascend, and `values[i]` is at `indices[i]`. */
export interface SparseVector {
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** The dot product, in time linear in the entries of both vectors. */
export function dot(a: SparseVector, b: SparseVector): number {
  let sum = 0;
  let i = 0;
  let j = 0;
  while (i < a.indices.length && j < b.indices.length) {
    if (a.indices[i] < b.indices[j]) i++;
    else if (a.indices[i] > b.indices[j]) j++;
    else sum += a.values[i++] * b.values[j++];
  }
  return sum;
}

/**
 * The cosine of the angle between two vectors: 1 for the same direction, and 0 when they share no
 * entry or one is empty. For vectors of unit length, `dot` gives the same for less work.
 */
export function cosine(a: SparseVector, b: SparseVector): number {
  const lengths = Math.sqrt(sumOfSquares(a.values) * sumOfSquares(b.values));
  return lengths === 0 ? 0 : Math.max(-1, Math.min(1, dot(a, b) / lengths));
}

export function sumOfSquares(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}
