import { mix } from '../hashing/mix.js';
import { countAgreements } from '../sketches/estimates.js';
import type { Plan } from './plan.js';

export interface SlotMatch {
  readonly slot: number;
  readonly similarity: number;
}

/** Holds copies of sketches in consecutive slots. Searches append to `matches`, in no set order. */
export interface Shelf {
  readonly firstSlot: number;
  /** Returns false if the shelf is full. */
  add(minima: Uint32Array): boolean;
  /** A copy. */
  minimaAt(slot: number): Uint32Array;
  /** The sketches that equal the query on a band, and at the plan's `leastAgreements` positions. */
  findCandidates(minima: Uint32Array, matches: SlotMatch[]): void;
  /** The sketches that equal the query at any position. */
  findAgreeing(minima: Uint32Array, matches: SlotMatch[]): void;
}

/** What `assembly/shelf.ts` must equal. It serves small indexes, and all where the kernel cannot run. */
export class PlainShelf implements Shelf {
  readonly firstSlot: number;
  readonly #plan: Plan;
  readonly #sketches: Uint32Array[] = [];
  /** For each band, the places in `#sketches` by the band's hash. */
  readonly #bands: Map<number, number[]>[];

  constructor(plan: Plan, firstSlot: number) {
    this.firstSlot = firstSlot;
    this.#plan = plan;
    this.#bands = Array.from({ length: plan.bands }, () => new Map());
  }

  add(minima: Uint32Array): boolean {
    const place = this.#sketches.push(new Uint32Array(minima)) - 1;
    for (const [band, places] of this.#bands.entries()) {
      const hash = this.#hashBand(minima, band);
      if (!places.get(hash)?.push(place)) places.set(hash, [place]);
    }
    return true;
  }

  minimaAt(slot: number): Uint32Array {
    return this.#sketches[slot - this.firstSlot].slice();
  }

  findCandidates(minima: Uint32Array, matches: SlotMatch[]): void {
    const found = new Set<number>();
    for (const [band, places] of this.#bands.entries()) {
      for (const place of places.get(this.#hashBand(minima, band)) ?? []) found.add(place);
    }
    this.#compare(minima, found, this.#plan.leastAgreements, matches);
  }

  findAgreeing(minima: Uint32Array, matches: SlotMatch[]): void {
    this.#compare(minima, this.#sketches.keys(), 1, matches);
  }

  #compare(
    minima: Uint32Array,
    places: Iterable<number>,
    least: number,
    matches: SlotMatch[],
  ): void {
    for (const place of places) {
      const count = countAgreements(minima, this.#sketches[place]);
      if (count < least) continue;
      matches.push({ slot: this.firstSlot + place, similarity: count / minima.length });
    }
  }

  #hashBand(minima: Uint32Array, band: number): number {
    const { rows } = this.#plan;
    let hash = 0;
    for (let i = band * rows; i < (band + 1) * rows; i++) hash = mix(hash ^ minima[i]);
    return hash;
  }
}
