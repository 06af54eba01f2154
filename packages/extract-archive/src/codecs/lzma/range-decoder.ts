const PROBABILITY_BITS = 11;
const ADAPTATION_SHIFT = 5;
export const EVEN_ODDS = 1 << (PROBABILITY_BITS - 1);

/** LZMA's binary arithmetic decoder. Its unsigned values are kept in signed 32-bit integers. */
export class RangeDecoder {
  input: Uint8Array;
  /** It runs past the end of `input` if the data is cut short; the caller checks. */
  position = 5;
  #range = -1;
  #code: number;

  constructor(input: Uint8Array) {
    this.input = input;
    this.#code = (input[1] << 24) | (input[2] << 16) | (input[3] << 8) | input[4];
  }

  /** Decodes a bit with the probability at `index`, and adapts that probability. */
  bit(odds: Uint16Array, index: number): number {
    const probability = odds[index];
    const bound = Math.imul(this.#range >>> PROBABILITY_BITS, probability);
    let bit = 0;
    if (this.#code >>> 0 < bound >>> 0) {
      this.#range = bound;
      odds[index] = probability + (((1 << PROBABILITY_BITS) - probability) >> ADAPTATION_SHIFT);
    } else {
      this.#range = (this.#range - bound) | 0;
      this.#code = (this.#code - bound) | 0;
      odds[index] = probability - (probability >> ADAPTATION_SHIFT);
      bit = 1;
    }
    if (this.#range >>> 24 === 0) this.#shiftIn();
    return bit;
  }

  /** Decodes `count` bits, high first, down the tree of probabilities at `base`. */
  tree(odds: Uint16Array, base: number, count: number): number {
    let node = 1;
    for (let i = 0; i < count; i++) node = (node << 1) | this.bit(odds, base + node);
    return node - (1 << count);
  }

  /** The same, low bit first. */
  reversedTree(odds: Uint16Array, base: number, count: number): number {
    let value = 0;
    for (let i = 0, node = 1; i < count; i++) {
      const bit = this.bit(odds, base + node);
      node = (node << 1) | bit;
      value |= bit << i;
    }
    return value;
  }

  /** Decodes bits of even odds. */
  direct(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) {
      this.#range = (this.#range >>> 1) | 0;
      const bit = this.#code >>> 0 >= this.#range ? 1 : 0;
      this.#code = (this.#code - (this.#range & -bit)) | 0;
      value = (value << 1) | bit;
      if (this.#range >>> 24 === 0) this.#shiftIn();
    }
    return value;
  }

  #shiftIn(): void {
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.input[this.position++];
  }
}
