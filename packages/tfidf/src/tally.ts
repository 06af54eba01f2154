import type { Allocate } from './allocators.js';
import type { SparseVector } from './sparse-vector.js';

/**
 * Counts ids, and gives them back in order without a sort. A bit marks each id that was counted,
 * and a bit above marks each word of those that has one, in three levels. So reading them takes
 * time for the ids counted, and one step for every 32,768 that were not. The loops have no
 * branches inside: a processor would guess them wrongly half of the time.
 */
export class Tally {
  // All zero between calls.
  #counts = new Int32Array(0);
  #leaves = new Int32Array(0);
  #branches = new Int32Array(0);
  #roots = new Int32Array(0);
  /** The words of one level that have a bit set. */
  #marked = new Int32Array(0);

  /** How often each of the first `length` ids occurs. All are below `limit`. Overwrites `ids`. */
  count(ids: Int32Array, length: number, limit: number, allocate: Allocate): SparseVector {
    if (limit > this.#counts.length) this.#makeRoom(2 * limit);
    const counts = this.#counts;
    let size = 0;
    for (let i = 0; i < length; i++) {
      const id = ids[i];
      ids[size] = id;
      size += isZero(counts[id]++);
    }
    const vector = allocate(size);
    const { indices, values } = vector;
    this.#sort(ids, indices);
    for (let i = 0; i < size; i++) {
      values[i] = counts[indices[i]];
      counts[indices[i]] = 0;
    }
    return vector;
  }

  #sort(ids: Int32Array, sorted: Int32Array): void {
    const leaves = this.#leaves;
    const branches = this.#branches;
    const roots = this.#roots;
    const marked = this.#marked;
    for (let i = 0; i < sorted.length; i++) {
      const id = ids[i];
      leaves[id >> 5] |= 1 << id;
      branches[id >> 10] |= 1 << (id >> 5);
      roots[id >> 15] |= 1 << (id >> 10);
    }
    let count = 0;
    for (let root = 0; root < roots.length; root++) if (roots[root] !== 0) marked[count++] = root;
    count = takeBits(roots, marked, count, ids);
    count = takeBits(branches, ids, count, marked);
    takeBits(leaves, marked, count, sorted);
  }

  #makeRoom(ids: number): void {
    this.#counts = new Int32Array(ids);
    this.#leaves = new Int32Array((ids >> 5) + 1);
    this.#branches = new Int32Array((ids >> 10) + 1);
    this.#roots = new Int32Array((ids >> 15) + 1);
    this.#marked = new Int32Array(this.#leaves.length);
  }
}

/** Clears the first `count` of these words, none zero, and lists the places of their bits. Returns how many. */
function takeBits(bits: Int32Array, words: Int32Array, count: number, places: Int32Array): number {
  let taken = 0;
  for (let i = 0; i < count; ) {
    const word = words[i];
    const lowest = bits[word] & (0 - bits[word]);
    const rest = bits[word] ^ lowest;
    bits[word] = rest;
    places[taken++] = (word << 5) | (31 - Math.clz32(lowest));
    i += isZero(rest);
  }
  return taken;
}

/** 1 or 0. */
function isZero(value: number): number {
  return Math.clz32(value) >> 5;
}
