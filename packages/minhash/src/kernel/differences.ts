import { instantiateKernel } from './instance.js';
import { countDifferences, type FieldMasks } from './plain.js';

/** For each row, how many of its packed values differ from the query's. */
type DifferenceCounter = (query: Uint32Array) => Float64Array;

const VECTOR_BYTES = 16;

export function createDifferenceCounter(rows: Uint32Array[], masks: FieldMasks): DifferenceCounter {
  return (
    createSimdCounter(rows, masks) ??
    ((query) => Float64Array.from(rows, (row) => countDifferences(query, row, masks)))
  );
}

export function createSimdCounter(
  rows: Uint32Array[],
  { tops, rest }: FieldMasks,
): DifferenceCounter | null {
  const rowBytes = Math.ceil(rows[0].byteLength / VECTOR_BYTES) * VECTOR_BYTES;
  const queryAt = rows.length * rowBytes;
  const kernel = instantiateKernel(queryAt + rowBytes);
  if (!kernel) return null;
  const words = new Uint32Array(kernel.memory.buffer);
  for (const [index, row] of rows.entries()) words.set(row, (index * rowBytes) / 4);

  return (query) => {
    words.set(query, queryAt / 4);
    const counts = new Float64Array(rows.length);
    for (let index = 0; index < counts.length; index++) {
      counts[index] = kernel.countDifferences(queryAt, index * rowBytes, rowBytes, tops, rest);
    }
    return counts;
  };
}
