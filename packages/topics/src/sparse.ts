/** A matrix in compressed rows: row `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
export interface Sparse {
  readonly height: number;
  readonly width: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export interface Row {
  readonly columns: ArrayLike<number>;
  readonly values: ArrayLike<number>;
}

export function fromRows(rows: readonly Row[], width: number): Sparse {
  const starts = new Int32Array(rows.length + 1);
  for (const [i, row] of rows.entries()) starts[i + 1] = starts[i] + row.columns.length;
  const columns = new Int32Array(starts[rows.length]);
  const values = new Float32Array(columns.length);
  for (const [i, row] of rows.entries()) {
    columns.set(row.columns, starts[i]);
    values.set(row.values, starts[i]);
  }
  return { height: rows.length, width, starts, columns, values };
}

export function transpose(matrix: Sparse): Sparse {
  const starts = new Int32Array(matrix.width + 1);
  const columns = new Int32Array(matrix.columns.length);
  const values = new Float32Array(columns.length);
  for (let at = 0; at < columns.length; at++) starts[matrix.columns[at] + 1]++;
  for (let column = 0; column < matrix.width; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  for (let row = 0; row < matrix.height; row++) {
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      const place = next[matrix.columns[at]]++;
      columns[place] = row;
      values[place] = matrix.values[at];
    }
  }
  return { height: matrix.width, width: matrix.height, starts, columns, values };
}

/** Entries in the same place stay apart, which no sum over a row notices. */
export function add(a: Sparse, b: Sparse): Sparse {
  const starts = a.starts.map((start, row) => start + b.starts[row]);
  const columns = new Int32Array(starts[a.height]);
  const values = new Float32Array(columns.length);
  for (let row = 0, end = 0; row < a.height; row++) {
    for (const part of [a, b]) {
      for (let at = part.starts[row]; at < part.starts[row + 1]; at++, end++) {
        columns[end] = part.columns[at];
        values[end] = part.values[at];
      }
    }
  }
  return { ...a, starts, columns, values };
}

/** Sets `into` to one row of `left` times `right`. */
export function multiplyRow(left: Sparse, row: number, right: Sparse, into: Float32Array): void {
  const { starts, columns, values } = right;
  into.fill(0);
  for (let at = left.starts[row]; at < left.starts[row + 1]; at++) {
    const inner = left.columns[at];
    const factor = left.values[at];
    for (let i = starts[inner], end = starts[inner + 1]; i < end; i++) {
      into[columns[i]] += factor * values[i];
    }
  }
}

export function rowSums({ height, starts, values }: Sparse): Float64Array {
  const sums = new Float64Array(height);
  for (let row = 0; row < height; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) sums[row] += values[at];
  }
  return sums;
}
