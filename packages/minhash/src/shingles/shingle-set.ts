import { incompatible } from '../settings.js';
import { hashShingles } from './shingles.js';
import type { Shingling } from './windows.js';

/** All of a text's distinct shingles, at 8 bytes each, for checking what a sketch only estimates. */
export interface ShingleSet {
  readonly shingling: Shingling;
  /** Ascending 53-bit hashes. Two sets of 10,000 share one by accident once in 90 million times. */
  readonly hashes: Float64Array;
}

/** Takes O(n log n) for n shingles. */
export function shingleSetOf(words: readonly string[], shingling: Shingling): ShingleSet {
  const halves = hashShingles(words, shingling);
  const hashes = new Float64Array(halves.length / 2);
  for (let i = 0; i < hashes.length; i++) {
    hashes[i] = halves[2 * i] * 2 ** 21 + (halves[2 * i + 1] >>> 11);
  }
  hashes.sort();
  let size = 0;
  for (let i = 0; i < hashes.length; i++) {
    if (i === 0 || hashes[i] !== hashes[i - 1]) hashes[size++] = hashes[i];
  }
  return { shingling, hashes: hashes.slice(0, size) };
}

/**
 * The true Jaccard similarity of two shingle sets, in O(m + n). Two empty sets score 1.
 *
 * @throws {MinHashError} `incompatible-sketches` if their shinglings differ.
 */
export function exactJaccard(a: ShingleSet, b: ShingleSet): number {
  if (a.shingling !== b.shingling) throw incompatible(`${a.shingling} and ${b.shingling}`);
  const shared = countShared(a.hashes, b.hashes);
  const union = a.hashes.length + b.hashes.length - shared;
  return union === 0 ? 1 : shared / union;
}

/** A merge without branches: which side advances is a coin toss that no processor can predict. */
function countShared(a: Float64Array, b: Float64Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const left = a[i];
    const right = b[j];
    shared += Number(left === right);
    i += Number(left <= right);
    j += Number(right <= left);
  }
  return shared;
}
