// Broder, "On the resemblance and containment of documents" (1997).
import { draw, EMPTY, type MemberHashes, mix } from '../hashing.js';
import { instantiateKernel } from '../kernel.js';
import { MAX_HASHES, type SketchSettings } from '../settings.js';

type MinimaFinder = (members: MemberHashes, multipliers: Int32Array) => Uint32Array;

// The kernel's memory, in 32-bit words. A batch is small enough to stay in the first-level cache.
const MULTIPLIERS_AT = 0;
const MINIMA_AT = MAX_HASHES;
const BATCH_AT = 2 * MAX_HASHES;
const BATCH_WORDS = 4096;

let finder: MinimaFinder | undefined;
let latest = { seed: 0, multipliers: new Int32Array(0) };

/**
 * Members arrive well mixed, so one multiplication is enough to order them afresh at each position.
 * It leaves the low bits of the minima related, which is why b-bit sketches mix them again.
 */
export function kPermutationMinima(
  members: MemberHashes,
  { hashes, seed }: SketchSettings,
): Uint32Array {
  if (latest.seed !== seed || latest.multipliers.length !== hashes) {
    const key = mix(seed);
    latest = { seed, multipliers: new Int32Array(hashes).map((_, i) => draw(key, i) | 1) };
  }
  finder ??= createSimdFinder() ?? findMinimaPlainly;
  return finder(members, latest.multipliers);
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

/** The same in the kernel, or null where that cannot run. */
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
