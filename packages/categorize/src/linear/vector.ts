/** Sparse. Without `values`, its entries are all equal and its length is 1. */
export interface Vector {
  readonly indices: Int32Array;
  readonly values?: Float32Array;
}

export function dot(dense: Float32Array, { indices, values }: Vector): number {
  let sum = 0;
  if (values) {
    for (let i = 0; i < indices.length; i++) sum += dense[indices[i]] * values[i];
    return sum;
  }
  for (let i = 0; i < indices.length; i++) sum += dense[indices[i]];
  return sum / Math.sqrt(indices.length);
}

export function addTo(dense: Float32Array, { indices, values }: Vector, factor: number): void {
  if (values) {
    for (let i = 0; i < indices.length; i++) dense[indices[i]] += factor * values[i];
    return;
  }
  const value = factor / Math.sqrt(indices.length);
  for (let i = 0; i < indices.length; i++) dense[indices[i]] += value;
}

export function sumOfSquares(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

export function squaredLength({ values }: Vector): number {
  return values ? sumOfSquares(values) : 1;
}
