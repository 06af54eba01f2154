import { randomInt } from 'node:crypto';

/** Random, so that no text can be written to make its words collide. */
const SEED = randomInt(2 ** 30);
const MOST_COUNT = 0xffff;

/** Reused, since making them costs more than counting a short text. */
let slots = new Int32Array(0);
let counts = new Uint16Array(0);
let hashes = new Int32Array(0);

/**
 * Counts the tokens of one text at a time, and makes a string only of each one's first sighting.
 * Its table is small enough to stay in the processor's cache, as a whole vocabulary's is not.
 */
export class TokenCounter {
  /** In the order of first sighting. */
  readonly tokens: string[] = [];
  readonly #text: string;
  #mask = 0;

  constructor(text: string) {
    this.#text = text;
    this.#resize(2 ** Math.ceil(Math.log2(64 + text.length / 8)));
  }

  /** For each of the `tokens`. */
  get counts(): Uint16Array {
    return counts.slice(0, this.tokens.length);
  }

  add(start: number, end: number, count: number): void {
    const text = this.#text;
    const { tokens } = this;
    let hash = SEED;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    let slot = hash & this.#mask;
    for (let place = slots[slot]; place >= 0; place = slots[slot]) {
      const token = tokens[place];
      if (hashes[place] === hash && token.length === end - start && text.startsWith(token, start)) {
        counts[place] = Math.min(counts[place] + count, MOST_COUNT);
        return;
      }
      slot = (slot + 1) & this.#mask;
    }
    const place = tokens.push(text.slice(start, end)) - 1;
    slots[slot] = place;
    hashes[place] = hash;
    counts[place] = count;
    if (2 * tokens.length > this.#mask) this.#resize(4 * (this.#mask + 1));
  }

  #resize(size: number): void {
    if (size > slots.length) {
      const [oldHashes, oldCounts] = [hashes, counts];
      [slots, hashes, counts] = [new Int32Array(size), new Int32Array(size), new Uint16Array(size)];
      hashes.set(oldHashes);
      counts.set(oldCounts);
    }
    this.#mask = size - 1;
    slots.fill(-1, 0, size);
    for (let place = 0; place < this.tokens.length; place++) {
      let slot = hashes[place] & this.#mask;
      while (slots[slot] >= 0) slot = (slot + 1) & this.#mask;
      slots[slot] = place;
    }
  }
}
