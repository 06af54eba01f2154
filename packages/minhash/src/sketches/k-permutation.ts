// Broder, "On the resemblance and containment of documents" (1997).
import type { MemberHashes } from '../hashing/member-hashes.js';
import { draw, mix } from '../hashing/mix.js';
import { findMinima } from '../kernel/minima.js';
import type { SketchSettings } from '../settings.js';

let latest = { seed: 0, multipliers: new Int32Array(0) };

/**
 * Members arrive well mixed, so one multiplication is enough to order them afresh at each position.
 * It leaves the low bits of the minima related, which is why b-bit sketches mix them again.
 */
export function kPermutationMinima(members: MemberHashes, settings: SketchSettings): Uint32Array {
  return findMinima(members, multipliersOf(settings));
}

function multipliersOf({ hashes, seed }: SketchSettings): Int32Array {
  if (latest.seed !== seed || latest.multipliers.length !== hashes) {
    const key = mix(seed);
    latest = { seed, multipliers: new Int32Array(hashes).map((_, i) => draw(key, i) | 1) };
  }
  return latest.multipliers;
}
