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

/** `dot` with each of several. Four at a time share the reading of the vector, which halves the time. */
export function dots(denses: readonly Float32Array[], vector: Vector): Float64Array {
  const { indices, values } = vector;
  const sums = new Float64Array(denses.length);
  let done = 0;
  for (; values && done + 4 <= denses.length; done += 4) {
    const first = denses[done];
    const second = denses[done + 1];
    const third = denses[done + 2];
    const fourth = denses[done + 3];
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i];
      const value = values[i];
      a += first[index] * value;
      b += second[index] * value;
      c += third[index] * value;
      d += fourth[index] * value;
    }
    sums[done] = a;
    sums[done + 1] = b;
    sums[done + 2] = c;
    sums[done + 3] = d;
  }
  for (; done < denses.length; done++) sums[done] = dot(denses[done], vector);
  return sums;
}

export function addTo(dense: Float32Array, { indices, values }: Vector, factor: number): void {
  if (values) {
    for (let i = 0; i < indices.length; i++) dense[indices[i]] += factor * values[i];
    return;
  }
  const value = factor / Math.sqrt(indices.length);
  for (let i = 0; i < indices.length; i++) dense[indices[i]] += value;
}

/** `addTo` for each of several, four at a time as in `dots`. */
export function addToEach(
  denses: readonly Float32Array[],
  vector: Vector,
  factors: Float64Array,
): void {
  const { indices, values } = vector;
  let done = 0;
  for (; values && done + 4 <= denses.length; done += 4) {
    const first = denses[done];
    const second = denses[done + 1];
    const third = denses[done + 2];
    const fourth = denses[done + 3];
    const a = factors[done];
    const b = factors[done + 1];
    const c = factors[done + 2];
    const d = factors[done + 3];
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i];
      const value = values[i];
      first[index] += a * value;
      second[index] += b * value;
      third[index] += c * value;
      fourth[index] += d * value;
    }
  }
  for (; done < denses.length; done++) addTo(denses[done], vector, factors[done]);
}

export function sumOfSquares(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

export function squaredLength({ values }: Vector): number {
  return values ? sumOfSquares(values) : 1;
}
