import { countAgreements } from '../sketches/estimates.js';

const PAGE_WORDS = 1 << 16;

/** Copies of sketches' minima, in pages so that growing never copies or doubles them. */
export class SketchRows {
  readonly #hashes: number;
  readonly #perPage: number;
  readonly #pages: Uint32Array[] = [];
  #size = 0;

  constructor(hashes: number) {
    this.#hashes = hashes;
    this.#perPage = Math.ceil(PAGE_WORDS / hashes);
  }

  add(minima: Uint32Array): void {
    const slot = this.#size++;
    if (slot % this.#perPage === 0) this.#pages.push(new Uint32Array(this.#perPage * this.#hashes));
    this.#pageOf(slot).set(minima, this.#offsetOf(slot));
  }

  at(slot: number): Uint32Array {
    const offset = this.#offsetOf(slot);
    return this.#pageOf(slot).subarray(offset, offset + this.#hashes);
  }

  countAgreements(slot: number, minima: Uint32Array): number {
    return countAgreements(minima, this.#pageOf(slot), this.#offsetOf(slot));
  }

  #pageOf(slot: number): Uint32Array {
    return this.#pages[Math.floor(slot / this.#perPage)];
  }

  #offsetOf(slot: number): number {
    return (slot % this.#perPage) * this.#hashes;
  }
}
