// Ioffe, "Improved Consistent Sampling, Weighted Minhash and L1 Sketching" (2010).

import { MinHashError } from '../errors.js';
import { assertList, draw, EMPTY, hashMembers, type Member, mix, toFraction } from '../hashing.js';
import { resolveSettings, type SketchOptions } from '../settings.js';
import type { Sketch } from './sketch.js';

/**
 * Sketches members that have weights, such as word counts, in O(nk). Similarity then means the sum
 * of the lesser weights over the sum of the greater. The weights of a repeated member add up.
 *
 * @throws {MinHashError} `invalid-member` for a weight that is negative or not finite.
 */
export function weightedSketchOf(
  weights: Iterable<readonly [Member, number]>,
  options: Omit<SketchOptions, 'method'> = {},
): Sketch {
  const settings = resolveSettings({ ...options, method: 'weighted' });
  const totals = sumWeights(weights);
  const members = hashMembers(totals.keys());
  const logWeights = Float64Array.from(totals.values(), portableLog);
  const key = mix(settings.seed);
  const minima = new Uint32Array(settings.hashes);
  return { settings, minima: minima.map((_, i) => sample(members, logWeights, draw(key, i))) };
}

function sumWeights(weights: Iterable<readonly [Member, number]>): Map<Member, number> {
  assertList(weights, 'a Map, or a list of [member, weight] pairs');
  const totals = new Map<Member, number>();
  for (const [member, weight] of weights) {
    const total = (totals.get(member) ?? 0) + weight;
    if (!(weight >= 0 && Number.isFinite(total))) {
      const message = `The weight of ${JSON.stringify(member)} is ${weight}; it must be a finite number, 0 or more.`;
      throw new MinHashError('invalid-member', message);
    }
    if (weight > 0) totals.set(member, total);
  }
  return totals;
}

/** Picks a member in proportion to its weight, and hashes it with the step its weight stands on. */
function sample(members: Int32Array, logWeights: Float64Array, key: number): number {
  let leastCost = Infinity;
  let picked = EMPTY;
  for (let i = 0; i < logWeights.length; i++) {
    const stream = mix(members[2 * i] ^ key) ^ members[2 * i + 1];
    const stepSize = drawGamma(stream, 0);
    const phase = toFraction(draw(stream, 2));
    const step = Math.floor(logWeights[i] / stepSize + phase);
    const cost = portableLog(drawGamma(stream, 3)) - stepSize * (step - phase + 1);
    if (cost >= leastCost) continue;
    leastCost = cost;
    picked = draw(draw(stream, 5), step);
  }
  return picked;
}

/** Gamma(2, 1), from two places of a stream. */
function drawGamma(stream: number, index: number): number {
  return -portableLog(toFraction(draw(stream, index)) * toFraction(draw(stream, index + 1)));
}

const SERIES_TERMS = 11;
const LEAST_NORMAL = 2.2250738585072014e-308;
const TWO_TO_THE_32 = 0x1_0000_0000;
const scratch = new DataView(new ArrayBuffer(8));

/**
 * The natural logarithm of a positive number, from arithmetic that IEEE 754 defines to the bit.
 * `Math.log` may round differently from one engine to the next, and a sketch must not.
 */
export function portableLog(value: number): number {
  if (value < LEAST_NORMAL) return portableLog(value * TWO_TO_THE_32) - 32 * Math.LN2;
  scratch.setFloat64(0, value * Math.SQRT1_2);
  const exponent = (scratch.getUint32(0) >>> 20) - 1022;
  scratch.setFloat64(0, value);
  scratch.setUint32(0, scratch.getUint32(0) - (exponent << 20));
  const nearOne = scratch.getFloat64(0);

  // ln x = 2 atanh((x - 1) / (x + 1)), whose series converges fast for x between √½ and √2.
  const ratio = (nearOne - 1) / (nearOne + 1);
  let sum = 0;
  for (let term = SERIES_TERMS - 1; term >= 0; term--) {
    sum = sum * ratio * ratio + 1 / (2 * term + 1);
  }
  return exponent * Math.LN2 + 2 * ratio * sum;
}
