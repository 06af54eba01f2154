import { instantiateKernel } from '../kernel.js';
import { assertComparable, incompatible } from '../settings.js';
import type { BitSketch } from './bit-sketch.js';
import { jaccardFromAgreement } from './estimator.js';

/** Which bits of a word are the top bit of a packed value, and which are its other bits. */
interface FieldMasks {
  readonly tops: number;
  readonly rest: number;
}

const VECTOR_BYTES = 16;

/**
 * Estimates Jaccard similarity from b-bit sketches, by popcount. Chance agreement is subtracted and
 * the result is not clamped, so it is unbiased, and may fall below 0 for unrelated sets.
 *
 * @throws {MinHashError} `incompatible-sketches` if they differ in settings or bits.
 */
export function estimateBitJaccard(a: BitSketch, b: BitSketch): number {
  assertSameShape(a, b);
  return estimateFrom(countDifferences(a.packed, b.packed, fieldMasks(a.bits)), a);
}

/**
 * Prepares to compare many queries with the same sketches, using SIMD. The function returned gives
 * `estimateBitJaccard` of its query with each of them, in order.
 *
 * @throws {MinHashError} `incompatible-sketches`, here or from the function returned.
 */
export function createBitScanner(
  sketches: readonly BitSketch[],
): (query: BitSketch) => Float64Array {
  const [first] = sketches;
  if (!first) return () => new Float64Array(0);
  for (const sketch of sketches) assertSameShape(first, sketch);
  const rows = sketches.map((sketch) => sketch.packed);
  const masks = fieldMasks(first.bits);
  const countAll =
    createSimdCounter(rows, masks) ??
    ((query) => Float64Array.from(rows, (row) => countDifferences(query, row, masks)));
  const estimates = Float64Array.from({ length: first.settings.hashes + 1 }, (_, differences) =>
    estimateFrom(differences, first),
  );
  return (query) => {
    assertSameShape(first, query);
    const results = countAll(query.packed);
    for (let i = 0; i < results.length; i++) results[i] = estimates[results[i]];
    return results;
  };
}

function estimateFrom(differences: number, { settings, bits }: BitSketch): number {
  return jaccardFromAgreement(1 - differences / settings.hashes, { bits });
}

function assertSameShape(a: BitSketch, b: BitSketch): void {
  assertComparable(a.settings, b.settings);
  if (a.bits !== b.bits) throw incompatible(`bits ${a.bits} and ${b.bits}`);
}

export function fieldMasks(bits: number): FieldMasks {
  let tops = 0;
  let bottoms = 0;
  for (let shift = 0; shift + bits <= 32; shift += bits) {
    tops |= 1 << (shift + bits - 1);
    bottoms |= 1 << shift;
  }
  return { tops, rest: (tops - bottoms) | 0 };
}

/** Counts the packed values that differ, a word at a time. */
export function countDifferences(a: Uint32Array, b: Uint32Array, masks: FieldMasks): number {
  const { tops, rest } = masks;
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    const changed = a[i] ^ b[i];
    // Adding all ones to a value's lower bits carries into its top bit if any of them is set.
    count += popcount((((changed & rest) + rest) | changed) & tops);
  }
  return count;
}

function popcount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x5555_5555)) | 0;
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/** For each row, how many of its values differ from a query's. Null where the kernel cannot run. */
export function createSimdCounter(
  rows: Uint32Array[],
  { tops, rest }: FieldMasks,
): ((query: Uint32Array) => Float64Array) | null {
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
