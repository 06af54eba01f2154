import { randomInt } from 'node:crypto';

/** Random, so that no text can be written to make its words collide. */
const SEEDS = [randomInt(2 ** 30), randomInt(2 ** 30)];
const FIRST_SLOTS = 256;

/**
 * A map whose keys are looked up where they stand in a text, where `Map` would need a string for each.
 * A hash of 64 bits stands for a key, since fetching the key to compare it costs more than all the rest.
 */
export class TokenMap<Value> {
  /** Two halves for each slot. */
  #hashes = new Int32Array(2 * FIRST_SLOTS);
  #values: (Value | undefined)[] = new Array(FIRST_SLOTS);
  #size = 0;
  /** The hash of the key that was last looked up. */
  readonly #hash = new Int32Array(2);

  get(text: string, start: number, end: number): Value | undefined {
    let high = SEEDS[0];
    let low = SEEDS[1];
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 15;
      low = Math.imul(low ^ code, 0xc2b2ae35);
      low ^= low >>> 13;
    }
    this.#hash[0] = high;
    this.#hash[1] = low;
    return this.#values[this.#slotOf(high, low)];
  }

  set(token: string, value: Value): void {
    if (this.get(token, 0, token.length) === undefined && 2 * ++this.#size > this.#values.length) {
      this.#grow();
    }
    this.#put(this.#hash[0], this.#hash[1], value);
  }

  clear(): void {
    this.#hashes = new Int32Array(2 * FIRST_SLOTS);
    this.#values = new Array(FIRST_SLOTS);
    this.#size = 0;
  }

  /** The slot that holds the hash, or the free one where it belongs. */
  #slotOf(high: number, low: number): number {
    const hashes = this.#hashes;
    const values = this.#values;
    const mask = values.length - 1;
    let slot = high & mask;
    while (
      values[slot] !== undefined &&
      (hashes[2 * slot] !== high || hashes[2 * slot + 1] !== low)
    ) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #put(high: number, low: number, value: Value): void {
    const slot = this.#slotOf(high, low);
    this.#hashes[2 * slot] = high;
    this.#hashes[2 * slot + 1] = low;
    this.#values[slot] = value;
  }

  #grow(): void {
    const hashes = this.#hashes;
    const values = this.#values;
    this.#hashes = new Int32Array(2 * hashes.length);
    this.#values = new Array(2 * values.length);
    for (let slot = 0; slot < values.length; slot++) {
      const value = values[slot];
      if (value !== undefined) this.#put(hashes[2 * slot], hashes[2 * slot + 1], value);
    }
  }
}
