// Li and König (2010), theorem 1: b-bit values agree with probability C1 + (1 - C2) R.
import { assertInteger, refuseOption } from '../errors.js';
import { assertBits } from './bit-sketch.js';

export interface EstimatorOptions {
  /** Bits kept of each minimum. Leave it out for whole sketches. */
  readonly bits?: number;
  /**
   * Only for sketches of your own that permute a small universe and keep the lowest bits: its size,
   * and the sizes of the two sets. This package hashes, which makes C1 = C2 = 2^-bits.
   */
  readonly universe?: { readonly size: number; readonly setSizes: readonly [number, number] };
}

/** Turns the share of positions that agree into an unbiased estimate of Jaccard similarity. */
export function jaccardFromAgreement(agreement: number, options: EstimatorOptions): number {
  const [c1, c2] = chanceConstants(options);
  return (agreement - c1) / (1 - c2);
}

/**
 * The standard error of an estimate from `hashes` independent positions, at a given similarity.
 * One-permutation sketches do about a tenth worse on tiny sets, and better on sets near `hashes` in size.
 */
export function standardError(
  similarity: number,
  options: EstimatorOptions & { readonly hashes: number },
): number {
  assertInteger('hashes', options.hashes, 1, Infinity);
  const [c1, c2] = chanceConstants(options);
  const agreement = Math.max(0, Math.min(1, c1 + (1 - c2) * similarity));
  return Math.sqrt((agreement * (1 - agreement)) / options.hashes) / (1 - c2);
}

function chanceConstants({ bits, universe }: EstimatorOptions): [c1: number, c2: number] {
  if (bits === undefined) return [0, 0];
  assertBits(bits);
  const values = 2 ** bits;
  if (!universe) return [1 / values, 1 / values];

  const [r1, r2] = universe.setSizes.map((size) => size / universe.size);
  if (!(r1 > 0 && r1 <= 1 && r2 > 0 && r2 <= 1)) {
    refuseOption('Each of universe.setSizes must be from 1 to universe.size.');
  }
  const [a1, a2] = [r1, r2].map((share) => {
    // Through logarithms, since 1 - share rounds to 1 in a large universe.
    const logMiss = Math.log1p(-share);
    return (share * Math.exp((values - 1) * logMiss)) / -Math.expm1(values * logMiss);
  });
  return [(a1 * r2 + a2 * r1) / (r1 + r2), (a1 * r1 + a2 * r2) / (r1 + r2)];
}
