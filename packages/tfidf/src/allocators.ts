import type { SparseVector } from './sparse-vector.js';

/** Gives a vector with room for so many entries. */
export type Allocate = (size: number) => SparseVector;

const BLOCK_ENTRIES = 4096;

export function allocateAlone(size: number): SparseVector {
  return { indices: new Int32Array(size), values: new Float64Array(size) };
}

/** Cuts vectors from shared blocks: a buffer of its own costs more than counting a short text. */
export function createBlockAllocator(): Allocate {
  let indices = new ArrayBuffer(0);
  let values = indices;
  let used = BLOCK_ENTRIES;
  return (size) => {
    if (size === 0 || size > BLOCK_ENTRIES / 8) return allocateAlone(size);
    if (used + size > BLOCK_ENTRIES) {
      indices = new ArrayBuffer(4 * BLOCK_ENTRIES);
      values = new ArrayBuffer(8 * BLOCK_ENTRIES);
      used = 0;
    }
    const start = used;
    used += size;
    return {
      indices: new Int32Array(indices, 4 * start, size),
      values: new Float64Array(values, 8 * start, size),
    };
  };
}
