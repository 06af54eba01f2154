import { MinHashError } from '../errors.js';
import { hashMembers, type Member, type MemberHashes } from '../hashing/member-hashes.js';
import {
  assertComparable,
  resolveSettings,
  type SketchOptions,
  type SketchSettings,
} from '../settings.js';
import { kPermutationMinima } from './k-permutation.js';
import { densify, onePermutationMinima } from './one-permutation.js';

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

export function assertUnweighted({ method }: SketchSettings, action: string): void {
  if (method !== 'weighted') return;
  throw new MinHashError('invalid-option', `Weighted sketches cannot ${action}.`);
}
