/** Sparse. */
export interface Vector {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** Columns are worked on this many at a time, which share the reading of a vector. */
const BLOCK = 4;

/** Dense, and stored by rows, so that all that a sparse vector's entry needs lies together. */
export class Matrix {
  readonly height: number;
  readonly width: number;
  readonly #stride: number;
  readonly #cells: Float32Array;
  /** Holds a row's worth of sums or factors, padded to whole blocks. */
  readonly #padded: Float64Array;

  constructor(height: number, width: number) {
    this.height = height;
    this.width = width;
    this.#stride = BLOCK * Math.ceil(width / BLOCK);
    this.#cells = new Float32Array(height * this.#stride);
    this.#padded = new Float64Array(this.#stride);
  }

  static ofColumns(columns: readonly Float32Array[]): Matrix {
    const matrix = new Matrix(columns[0].length, columns.length);
    for (const [column, values] of columns.entries()) {
      for (let row = 0; row < values.length; row++) matrix.add(row, column, values[row]);
    }
    return matrix;
  }

  /** A view: writing to it changes the matrix. */
  row(row: number): Float32Array {
    return this.#cells.subarray(row * this.#stride, row * this.#stride + this.width);
  }

  get(row: number, column: number): number {
    return this.#cells[row * this.#stride + column];
  }

  add(row: number, column: number, amount: number): void {
    this.#cells[row * this.#stride + column] += amount;
  }

  /** Copies. */
  columns(): Float32Array[] {
    return Array.from({ length: this.width }, (_, column) => {
      const values = new Float32Array(this.height);
      for (let row = 0; row < values.length; row++) values[row] = this.get(row, column);
      return values;
    });
  }

  /** The top left of this one, with zeros wherever the copy is larger. */
  copy(height: number, width: number): Matrix {
    const copy = new Matrix(height, width);
    for (let row = 0; row < Math.min(height, this.height); row++) {
      for (let column = 0; column < Math.min(width, this.width); column++) {
        copy.add(row, column, this.get(row, column));
      }
    }
    return copy;
  }

  /** Takes each column's mean from it. */
  centre(): void {
    const means = this.dots(denseVector(new Float32Array(this.height).fill(1 / this.height)));
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) this.add(row, column, -means[column]);
    }
  }

  /** The vector's dot product with one column. */
  dot({ indices, values }: Vector, column: number): number {
    let sum = 0;
    for (let i = 0; i < indices.length; i++) sum += this.get(indices[i], column) * values[i];
    return sum;
  }

  /** The vector's dot product with each column. */
  dots({ indices, values }: Vector, sums = new Float64Array(this.width)): Float64Array {
    const cells = this.#cells;
    const stride = this.#stride;
    const padded = this.#padded;
    for (let first = 0; first < stride; first += BLOCK) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < indices.length; i++) {
        const at = indices[i] * stride + first;
        const value = values[i];
        a += cells[at] * value;
        b += cells[at + 1] * value;
        c += cells[at + 2] * value;
        d += cells[at + 3] * value;
      }
      padded[first] = a;
      padded[first + 1] = b;
      padded[first + 2] = c;
      padded[first + 3] = d;
    }
    for (let column = 0; column < this.width; column++) sums[column] = padded[column];
    return sums;
  }

  /** Adds a multiple of the vector to one column. */
  addTo({ indices, values }: Vector, column: number, factor: number): void {
    for (let i = 0; i < indices.length; i++) this.add(indices[i], column, factor * values[i]);
  }

  /** Adds the vector to each column, times that column's factor. */
  addToEach({ indices, values }: Vector, factors: ArrayLike<number>): void {
    const cells = this.#cells;
    const stride = this.#stride;
    const padded = this.#padded;
    padded.set(factors);
    for (let first = 0; first < stride; first += BLOCK) {
      const a = padded[first];
      const b = padded[first + 1];
      const c = padded[first + 2];
      const d = padded[first + 3];
      if (a === 0 && b === 0 && c === 0 && d === 0) continue;
      for (let i = 0; i < indices.length; i++) {
        const at = indices[i] * stride + first;
        const value = values[i];
        cells[at] += a * value;
        cells[at + 1] += b * value;
        cells[at + 2] += c * value;
        cells[at + 3] += d * value;
      }
    }
  }
}

export function denseVector(values: Float32Array): Vector {
  return { indices: new Int32Array(values.length).map((_, i) => i), values };
}

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export function sumOfSquares(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

/** In place. Zeros stay as they are. */
export function scaleToUnit(values: Float32Array): Float32Array {
  const length = Math.sqrt(sumOfSquares(values));
  for (let i = 0; i < values.length && length > 0; i++) values[i] /= length;
  return values;
}
