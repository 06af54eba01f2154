// Saved sketches depend on every constant in this folder. Changing one needs a new format version.

/** 2^32 divided by the golden ratio: its multiples spread evenly. */
const GOLDEN_GAMMA = 0x9e3779b9 | 0;

/** MurmurHash3's finaliser: a bijection in which each input bit flips half of the output bits. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The `index`-th number of the pseudo-random stream that `key` names. */
export function draw(key: number, index: number): number {
  return mix((key + Math.imul(index + 1, GOLDEN_GAMMA)) | 0);
}

/** Reads 32 bits as a fraction strictly between 0 and 1. */
export function toFraction(bits: number): number {
  return ((bits >>> 0) + 0.5) / 2 ** 32;
}
