// The hot loops in plain TypeScript: what `assembly/index.ts` must equal, and what runs without it.
import type { MemberHashes } from '../hashing/member-hashes.js';

/** The value at a position that no member has reached. */
export const EMPTY = 0xffff_ffff;

/** Which bits of a word are the top bit of a packed value, and which are its other bits. */
export interface FieldMasks {
  readonly tops: number;
  readonly rest: number;
}

/** Position i holds the least `low * multipliers[i] + high` over the members, modulo 2^32. */
export function findMinimaPlainly(members: MemberHashes, multipliers: Int32Array): Uint32Array {
  const minima = new Uint32Array(multipliers.length);
  for (let i = 0; i < minima.length; i++) {
    let least = EMPTY;
    for (let at = 0; at < members.length; at += 2) {
      least = Math.min(least, (Math.imul(members[at], multipliers[i]) + members[at + 1]) >>> 0);
    }
    minima[i] = least;
  }
  return minima;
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
