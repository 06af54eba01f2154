import { checkLimit, type Limits } from '@weblode/extract-core';
import { damaged } from '../../damage.js';

const STEP_BYTES = 2 ** 16;

/** The recent output that matches copy from. It grows to the dictionary's size only as it fills. */
export class Window {
  bytes = new Uint8Array(STEP_BYTES);
  position = 0;
  #hasWrapped = false;
  readonly #capacity: number;
  readonly #limits: Limits;

  constructor(dictionarySize: number, limits: Limits) {
    // Whole steps keep the low bits of `position`, which LZMA uses as context, right across a wrap.
    this.#capacity = Math.max(1, Math.ceil(dictionarySize / STEP_BYTES)) * STEP_BYTES;
    this.#limits = limits;
  }

  reset(): void {
    this.position = 0;
    this.#hasWrapped = false;
  }

  /** Makes room for some of `wanted` bytes, and gives the position at which to stop writing. */
  reserve(wanted: number): number {
    if (this.position === this.#capacity) {
      this.position = 0;
      this.#hasWrapped = true;
    } else if (this.position === this.bytes.length) {
      const size = Math.min(this.#capacity, this.position * 2);
      checkLimit('maxHeldBytes', this.#limits, size);
      const larger = new Uint8Array(size);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return Math.min(this.position + Math.min(wanted, STEP_BYTES), this.bytes.length);
  }

  /** The byte that was written `distance` + 1 bytes ago; zero before the first. */
  back(distance: number): number {
    const at = this.position - distance - 1;
    if (at >= 0) return this.bytes[at];
    return this.#hasWrapped ? this.bytes[at + this.bytes.length] : 0;
  }

  repeat(distance: number, length: number): void {
    const { bytes } = this;
    let to = this.position;
    if (distance < 0 || distance >= (this.#hasWrapped ? bytes.length : to))
      throw damaged('LZMA data');
    let from = to - distance - 1;
    if (from < 0) from += bytes.length;
    this.position += length;
    for (const end = to + length; to < end; ) {
      bytes[to++] = bytes[from++];
      if (from === bytes.length) from = 0;
    }
  }
}
