import { createDifferenceCounter } from '../kernel/differences.js';
import { countDifferences } from '../kernel/plain.js';
import { assertComparable, incompatible } from '../settings.js';
import { type BitSketch, fieldMasks } from './bit-sketch.js';
import { jaccardFromAgreement } from './estimator.js';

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
  const countAll = createDifferenceCounter(rows, fieldMasks(first.bits));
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
