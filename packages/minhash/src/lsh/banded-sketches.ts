import { assertComparable, type SketchSettings } from '../settings.js';
import { countAgreements } from '../sketches/estimates.js';
import type { Sketch } from '../sketches/sketch.js';
import { BandTable } from './band-table.js';
import { type LshOptions, planBands } from './plan.js';

export interface SlotMatch {
  readonly slot: number;
  readonly similarity: number;
}

/** The append-only core of an index: sketches of one kind, numbered in order of arrival. */
export class BandedSketches {
  readonly settings: SketchSettings;
  readonly #leastAgreements: number;
  readonly #table: BandTable;
  readonly #rows: SketchRows;

  constructor(settings: SketchSettings, options: Required<LshOptions>) {
    const plan = planBands(options, settings.hashes);
    this.settings = settings;
    this.#leastAgreements = plan.leastAgreements;
    this.#table = new BandTable(plan);
    this.#rows = new SketchRows(settings.hashes);
  }

  add({ settings, minima }: Sketch): void {
    assertComparable(this.settings, settings);
    this.#rows.add(minima);
    this.#table.add(minima);
  }

  /** A view, not a copy. */
  at(slot: number): Sketch {
    return { settings: this.settings, minima: this.#rows.at(slot) };
  }

  candidates(sketch: Sketch): SlotMatch[] {
    const slots = this.#table.slotsSharingBand(sketch.minima);
    return this.compare(sketch, slots, this.#leastAgreements);
  }

  /** Most similar first, then oldest first. */
  compare({ settings, minima }: Sketch, slots: number[], leastAgreements: number): SlotMatch[] {
    assertComparable(this.settings, settings);
    const matches: SlotMatch[] = [];
    for (const slot of slots) {
      const count = this.#rows.countAgreements(slot, minima);
      if (count >= leastAgreements) matches.push({ slot, similarity: count / minima.length });
    }
    return matches.length > 1 ? matches.sort(bySimilarityThenSlot) : matches;
  }
}

function bySimilarityThenSlot(a: SlotMatch, b: SlotMatch): number {
  return b.similarity - a.similarity || a.slot - b.slot;
}

const PAGE_WORDS = 1 << 16;

/** Copies of sketches' minima, in pages so that growing never copies or doubles them. */
class SketchRows {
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
