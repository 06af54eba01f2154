import { refuseOption } from '../errors.js';
import { EMPTY, hashMembers, type Member, type MemberHashes, toFraction } from '../hashing.js';
import {
  assertComparable,
  resolveSettings,
  type SketchOptions,
  type SketchSettings,
} from '../settings.js';
import { kPermutationMinima } from './k-permutation.js';
import { BORROWED, densify, onePermutationMinima } from './one-permutation.js';

export interface Sketch {
  readonly settings: SketchSettings;
  /** Two sets agree at a position with a probability equal to their Jaccard similarity. */
  readonly minima: Uint32Array;
}

/**
 * Sketches a set of strings or integers. Order and repeats do not matter, an empty set has a sketch
 * too, and the result is the same on every machine and in every release.
 *
 * @throws {MinHashError} `invalid-option`, or `invalid-member` for any other kind of member.
 */
export function sketchOf(members: Iterable<Member>, options: SketchOptions = {}): Sketch {
  return sketchHashes(hashMembers(members), resolveSettings(options));
}

export function sketchHashes(members: MemberHashes, settings: SketchSettings): Sketch {
  assertUnweighted(settings, 'be made without weights: use weightedSketchOf');
  const minimaOf = settings.method === 'k-permutation' ? kPermutationMinima : onePermutationMinima;
  return { settings, minima: minimaOf(members, settings) };
}

/**
 * The sketch of the union of two sets: exactly what `sketchOf` would give for it.
 *
 * @throws {MinHashError} `incompatible-sketches`, or `invalid-option` for weighted sketches.
 */
export function mergeSketches(a: Sketch, b: Sketch): Sketch {
  const { settings } = a;
  assertComparable(settings, b.settings);
  assertUnweighted(settings, 'be merged: combine the weights, then sketch those');
  const minima = a.minima.map((value, i) => Math.min(value, b.minima[i]));
  if (settings.method === 'one-permutation') densify(minima, settings.seed);
  return { settings, minima };
}

function assertUnweighted({ method }: SketchSettings, action: string): void {
  if (method !== 'weighted') return;
  refuseOption(`Weighted sketches cannot ${action}.`);
}

/**
 * Estimates the Jaccard similarity |A ∩ B| / |A ∪ B| without bias, in O(k). The standard error is
 * at most 0.5 / √k: 0.044 for k = 128. Two empty sets score 1.
 *
 * @throws {MinHashError} `incompatible-sketches` if they were made with different settings.
 */
export function estimateJaccard(a: Sketch, b: Sketch): number {
  assertComparable(a.settings, b.settings);
  return countAgreements(a.minima, b.minima) / a.minima.length;
}

export function countAgreements(minima: Uint32Array, others: Uint32Array): number {
  let count = 0;
  for (let i = 0; i < minima.length; i++) count += Number(minima[i] === others[i]);
  return count;
}

/**
 * Estimates the share of `part` that lies in `whole`, |A ∩ B| / |A|. An empty part scores 1.
 *
 * Only positions where the union's minimum comes from `part` are evidence, about k |A| / |A ∪ B| of
 * them, so a part much smaller than the whole needs a long sketch. With none, the result is null.
 *
 * @throws {MinHashError} `incompatible-sketches`, or `invalid-option` for weighted sketches.
 */
export function estimateContainment(part: Sketch, whole: Sketch): number | null {
  assertComparable(part.settings, whole.settings);
  assertUnweighted(part.settings, 'estimate containment');
  if (isEmpty(part)) return 1;
  const ownBelow = part.settings.method === 'one-permutation' ? BORROWED : Infinity;
  let sampled = 0;
  let contained = 0;
  for (const [i, value] of part.minima.entries()) {
    if (value >= ownBelow || value > whole.minima[i]) continue;
    sampled++;
    if (value === whole.minima[i]) contained++;
  }
  return sampled === 0 ? null : contained / sampled;
}

/**
 * Estimates the number of distinct members, with a relative standard error of about 1 / √k.
 *
 * @throws {MinHashError} `invalid-option` for a weighted sketch.
 */
export function estimateSize(sketch: Sketch): number {
  const { settings, minima } = sketch;
  assertUnweighted(settings, 'estimate a size');
  if (isEmpty(sketch)) return 0;
  if (settings.method === 'one-permutation') return sizeFromBins(minima);
  // For the least u of n uniform values, -ln(1 - u) is exponential with rate n.
  const total = minima.reduce((sum, value) => sum - Math.log1p(-toFraction(value)), 0);
  return Math.max(1, minima.length - 1) / total;
}

/** A bin is a wait for its first member, cut off at 1; the rate is arrivals over time waited. */
function sizeFromBins(bins: Uint32Array): number {
  const occupied = bins.filter((value) => value < BORROWED).length;
  const waited = bins.reduce((sum, value) => sum + Math.min(1, (value + 0.5) / BORROWED), 0);
  return (bins.length * occupied) / waited;
}

function isEmpty({ minima }: Sketch): boolean {
  return minima.every((value) => value === EMPTY);
}
