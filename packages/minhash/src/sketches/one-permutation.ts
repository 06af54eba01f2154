// One-permutation hashing (Li, Owen and Zhang, 2012): each member falls in one of k bins, and a bin
// keeps its least value. Empty bins borrow, by the densification of Mai et al. (2019).
import { draw, EMPTY, type MemberHashes, mix, toFraction } from '../hashing.js';
import type { SketchSettings } from '../settings.js';

/** The top bit marks a borrowed value, so that merging and counting can tell it from a bin's own. */
export const BORROWED = 0x8000_0000;

export function onePermutationMinima(members: MemberHashes, settings: SketchSettings): Uint32Array {
  const bins = new Uint32Array(settings.hashes).fill(EMPTY);
  const key = draw(settings.seed, 0);
  for (let at = 0; at < members.length; at += 2) {
    const binBits = mix(members[at] ^ key);
    const bin = Math.floor(toFraction(binBits) * bins.length);
    const value = mix((members[at + 1] + binBits) | 0) >>> 1;
    if (value < bins[bin]) bins[bin] = value;
  }
  densify(bins, settings.seed);
  return bins;
}

/**
 * Round by round, each occupied bin lends its value to a bin drawn from its own stream, until all
 * are full: O(k log k) even for one member. Streams do not depend on the set, so there is no bias.
 */
export function densify(bins: Uint32Array, seed: number): void {
  const lenders: number[] = [];
  for (let bin = 0; bin < bins.length; bin++) {
    if (bins[bin] < BORROWED) lenders.push(bin);
    else bins[bin] = EMPTY;
  }
  const key = draw(seed, 1);
  let vacancies = lenders.length === 0 ? 0 : bins.length - lenders.length;
  for (let round = 0; vacancies > 0; round++) {
    const roundKey = draw(key, round);
    for (const lender of lenders) {
      const borrower = Math.floor(toFraction(draw(roundKey, lender)) * bins.length);
      if (bins[borrower] !== EMPTY) continue;
      bins[borrower] = Math.min(BORROWED + bins[lender], EMPTY - 1);
      vacancies--;
    }
  }
}
