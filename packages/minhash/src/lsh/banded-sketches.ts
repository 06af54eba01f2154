import { assertComparable, type SketchSettings } from '../settings.js';
import type { Sketch } from '../sketches/sketch.js';
import { type LshOptions, type Plan, planBands } from './plan.js';
import {
  type Among,
  createKernelShelf,
  createPlainShelf,
  type Shelf,
  type SlotMatch,
} from './shelf.js';

/** A kernel takes longer to start than it saves on fewer sketches than this. */
const LEAST_FOR_KERNEL = 64;
const MOST_SORTED_BY_INSERTION = 12;

/**
 * The append-only core of an index: sketches of one kind, numbered in order of arrival (slots).
 * Matches come most similar first, then oldest first.
 */
export class BandedSketches {
  readonly settings: SketchSettings;
  readonly #plan: Plan;
  /** One holds about two million sketches of the default length. */
  readonly #shelves: Shelf[];
  #size = 0;

  constructor(settings: SketchSettings, options: Required<LshOptions>) {
    this.settings = settings;
    this.#plan = planBands(options, settings.hashes);
    this.#shelves = [createPlainShelf(this.#plan, 0)];
  }

  add({ settings, minima }: Sketch): void {
    assertComparable(this.settings, settings);
    if (this.#size === LEAST_FOR_KERNEL) this.#moveToKernel();
    const shelves = this.#shelves;
    while (!shelves[shelves.length - 1].add(minima)) {
      const next = createKernelShelf(this.#plan, this.#size);
      shelves.push(next ?? createPlainShelf(this.#plan, this.#size));
    }
    this.#size++;
  }

  at(slot: number): Sketch {
    const shelf = this.#shelves.findLast(({ firstSlot }) => firstSlot <= slot) as Shelf;
    return { settings: this.settings, minima: shelf.minimaAt(slot) };
  }

  find({ settings, minima }: Sketch, among: Among): SlotMatch[] {
    assertComparable(this.settings, settings);
    const matches: SlotMatch[] = [];
    for (const shelf of this.#shelves) shelf.find(minima, among, matches);
    return sorted(matches);
  }

  #moveToKernel(): void {
    const shelf = createKernelShelf(this.#plan, 0);
    if (!shelf) return;
    for (let slot = 0; slot < this.#size; slot++) shelf.add(this.at(slot).minima);
    this.#shelves[0] = shelf;
  }
}

/** For a few matches, starting the runtime's sort takes longer than finding them did. */
function sorted(matches: SlotMatch[]): SlotMatch[] {
  if (matches.length > MOST_SORTED_BY_INSERTION) return matches.sort(bySimilarityThenSlot);
  for (let i = 1; i < matches.length; i++) {
    const match = matches[i];
    let at = i;
    for (; at > 0 && bySimilarityThenSlot(match, matches[at - 1]) < 0; at--)
      matches[at] = matches[at - 1];
    matches[at] = match;
  }
  return matches;
}

function bySimilarityThenSlot(a: SlotMatch, b: SlotMatch): number {
  return b.similarity - a.similarity || a.slot - b.slot;
}
