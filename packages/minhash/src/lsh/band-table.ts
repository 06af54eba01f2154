import { mix } from '../hashing/mix.js';
import type { Plan } from './plan.js';

const FIRST_CAPACITY = 64;
const GROWTH = 2;

/**
 * Finds the sketches that share a band with a query. All bands live in one chained hash table on
 * typed arrays: about 12 bytes a band, and nothing for the garbage collector to trace.
 *
 * Sketches are numbered in order of arrival (slots), and band b of slot s is entry s·bands + b.
 * Links hold an entry plus 1, so that the zeros of a new array mean "none".
 */
export class BandTable {
  readonly #bands: number;
  readonly #rows: number;
  /** A query's hash and first link for each band. */
  readonly #probes: Int32Array;
  #size = 0;
  #heads = new Int32Array(0);
  /** Two numbers an entry: its band's hash, and the link to the next entry of its chain. */
  #entries = new Int32Array(0);
  #isFound = new Uint8Array(0);

  constructor({ bands, rows }: Plan) {
    this.#bands = bands;
    this.#rows = rows;
    this.#probes = new Int32Array(2 * bands);
    this.#reserve(FIRST_CAPACITY);
  }

  add(minima: Uint32Array): void {
    if (this.#size === this.#isFound.length) this.#reserve(GROWTH * this.#size);
    const first = this.#size++ * this.#bands;
    for (let band = 0; band < this.#bands; band++) {
      this.#entries[2 * (first + band)] = hashBand(minima, band, this.#rows);
    }
    this.#link(first, first + this.#bands);
  }

  /** Each slot once, in no particular order. */
  slotsSharingBand(minima: Uint32Array): number[] {
    const entries = this.#entries;
    const isFound = this.#isFound;
    const slots: number[] = [];
    const probes = this.#probe(minima);
    for (let at = 0; at < probes.length; at += 2) {
      const hash = probes[at];
      for (let link = probes[at + 1]; link !== 0; link = entries[2 * link - 1]) {
        if (entries[2 * link - 2] !== hash) continue;
        const slot = ((link - 1) / this.#bands) | 0;
        if (!isFound[slot]) slots.push(slot);
        isFound[slot] = 1;
      }
    }
    for (const slot of slots) isFound[slot] = 0;
    return slots;
  }

  /** Apart from the walk of the chains, so that the waits for memory overlap. */
  #probe(minima: Uint32Array): Int32Array {
    const heads = this.#heads;
    const probes = this.#probes;
    for (let band = 0; band < this.#bands; band++)
      probes[2 * band] = hashBand(minima, band, this.#rows);
    for (let at = 0; at < probes.length; at += 2)
      probes[at + 1] = heads[probes[at] & (heads.length - 1)];
    return probes;
  }

  #reserve(capacity: number): void {
    const entries = new Int32Array(2 * capacity * this.#bands);
    entries.set(this.#entries);
    this.#entries = entries;
    this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(capacity * this.#bands)));
    this.#isFound = new Uint8Array(capacity);
    this.#link(0, this.#size * this.#bands);
  }

  #link(from: number, to: number): void {
    const heads = this.#heads;
    const entries = this.#entries;
    for (let entry = from; entry < to; entry++) {
      const bucket = entries[2 * entry] & (heads.length - 1);
      entries[2 * entry + 1] = heads[bucket];
      heads[bucket] = entry + 1;
    }
  }
}

function hashBand(minima: Uint32Array, band: number, rows: number): number {
  let hash = band;
  for (let i = band * rows; i < (band + 1) * rows; i++) {
    hash = Math.imul(hash, 0x9e3779b1) ^ minima[i];
  }
  return mix(hash);
}
