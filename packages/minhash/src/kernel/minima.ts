import type { MemberHashes } from '../hashing/member-hashes.js';
import { MAX_HASHES } from '../settings.js';
import { instantiateKernel } from './instance.js';
import { EMPTY, findMinimaPlainly } from './plain.js';

type MinimaFinder = (members: MemberHashes, multipliers: Int32Array) => Uint32Array;

// The kernel's memory, in 32-bit words. A batch is small enough to stay in the first-level cache.
const MULTIPLIERS_AT = 0;
const MINIMA_AT = MAX_HASHES;
const BATCH_AT = 2 * MAX_HASHES;
const BATCH_WORDS = 4096;

let finder: MinimaFinder | undefined;

export function findMinima(members: MemberHashes, multipliers: Int32Array): Uint32Array {
  finder ??= createSimdFinder() ?? findMinimaPlainly;
  return finder(members, multipliers);
}

export function createSimdFinder(): MinimaFinder | null {
  const kernel = instantiateKernel(4 * (BATCH_AT + BATCH_WORDS));
  if (!kernel) return null;
  const signed = new Int32Array(kernel.memory.buffer);
  const unsigned = new Uint32Array(kernel.memory.buffer);
  let loaded: Int32Array | undefined;

  return (members, multipliers) => {
    const count = multipliers.length;
    if (loaded !== multipliers) signed.set(multipliers, MULTIPLIERS_AT);
    loaded = multipliers;
    unsigned.fill(EMPTY, MINIMA_AT, MINIMA_AT + count);
    for (let at = 0; at < members.length; at += BATCH_WORDS) {
      const batch = members.length > BATCH_WORDS ? members.subarray(at, at + BATCH_WORDS) : members;
      signed.set(batch, BATCH_AT);
      const end = BATCH_AT + batch.length;
      kernel.findMinima(4 * BATCH_AT, 4 * end, 4 * MULTIPLIERS_AT, 4 * MINIMA_AT, count);
    }
    return unsigned.slice(MINIMA_AT, MINIMA_AT + count);
  };
}
