// Li and König, "b-Bit Minwise Hashing" (2010).

import { assertInteger } from '../errors.js';
import { draw } from '../hashing.js';
import type { SketchSettings } from '../settings.js';
import type { Sketch } from '../sketches/sketch.js';

const WORD_BITS = 32;

export interface BitSketch {
  readonly settings: SketchSettings;
  readonly bits: number;
  /** ⌊32 / bits⌋ values a word, the first in the lowest bits. Unused bits are 0. */
  readonly packed: Uint32Array;
}

/**
 * Keeps only `bits` bits of each minimum: 128 hashes of 1 bit take 16 bytes.
 *
 * @throws {MinHashError} `invalid-option` unless `bits` is from 1 to 32.
 */
export function toBitSketch({ settings, minima }: Sketch, bits: number): BitSketch {
  const packed = new Uint32Array(packedLength(minima.length, bits));
  const perWord = valuesPerWord(bits);
  for (let i = 0; i < minima.length; i++) {
    // In a small set one member wins many positions, and each must get bits of its own.
    const value = draw(minima[i], i) >>> (WORD_BITS - bits);
    packed[Math.floor(i / perWord)] |= value << ((i % perWord) * bits);
  }
  return { settings, bits, packed };
}

/** The value at each position, below 2^bits. Position i with value v is one-hot feature i·2^bits + v. */
export function unpackBits({ settings, bits, packed }: BitSketch): Uint32Array {
  const perWord = valuesPerWord(bits);
  const mask = -1 >>> (WORD_BITS - bits);
  const values = new Uint32Array(settings.hashes);
  for (let i = 0; i < values.length; i++) {
    values[i] = (packed[Math.floor(i / perWord)] >>> ((i % perWord) * bits)) & mask;
  }
  return values;
}

export function packedLength(hashes: number, bits: number): number {
  assertBits(bits);
  return Math.ceil(hashes / valuesPerWord(bits));
}

export function assertBits(bits: number): void {
  assertInteger('bits', bits, 1, WORD_BITS);
}

function valuesPerWord(bits: number): number {
  return Math.floor(WORD_BITS / bits);
}
