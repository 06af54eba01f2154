// Locality-sensitive hashing by bands: Indyk and Motwani (1998), as set out in chapter 3 of
// Leskovec, Rajaraman and Ullman, "Mining of Massive Datasets".

import { assertInteger, MinHashError } from '../errors.js';
import { assertComparable, type SketchSettings } from '../settings.js';
import type { Sketch } from '../sketches/sketch.js';
import { type LshOptions, type Plan, planBands, resolveLshOptions } from './plan.js';
import {
  type Among,
  createKernelShelf,
  createPlainShelf,
  type Shelf,
  type SlotMatch,
} from './shelf.js';

export type LshKey = string | number;

export interface Match<Key extends LshKey = string> {
  readonly key: Key;
  readonly similarity: number;
}

export interface QueryOptions<Key extends LshKey = string> {
  /** Gives a candidate's true similarity to the query, which then replaces the estimate. */
  readonly verify?: (key: Key) => number;
}

/** A kernel takes longer to start than it saves on fewer sketches than this. */
const LEAST_FOR_KERNEL = 64;
const MOST_SORTED_BY_INSERTION = 12;

/**
 * Finds the sketches that are similar to a query without comparing it with them all. It takes its
 * sketch settings from the first sketch added, and derives its bands from the threshold.
 *
 * Every method that takes a sketch throws `incompatible-sketches` for one with other settings.
 * Results come most similar first, and in the order of adding among equals.
 */
export class LshIndex<Key extends LshKey = string> {
  readonly options: Required<LshOptions>;
  #kind: { settings: SketchSettings; plan: Plan } | undefined;
  /** The sketches, numbered in order of arrival (slots). One shelf holds about two million. */
  #shelves: Shelf[] = [];
  /** By slot. A removed sketch leaves a gap until gaps are the majority. */
  #keys: (Key | undefined)[] = [];
  #slots = new Map<Key, number>();

  /** @throws {MinHashError} `invalid-option` */
  constructor(options: LshOptions) {
    this.options = resolveLshOptions(options);
  }

  get size(): number {
    return this.#slots.size;
  }

  has(key: Key): boolean {
    return this.#slots.has(key);
  }

  /**
   * Copies a sketch in, in place of any that the key had. Amortised O(k).
   *
   * @throws {MinHashError} `invalid-option` if the sketch is too short: see `leastHashesFor`.
   */
  add(key: Key, { settings, minima }: Sketch): void {
    if (typeof key !== 'string' && !Number.isFinite(key)) {
      throw new MinHashError('invalid-key', `A key is a string or a finite number, not ${key}.`);
    }
    this.#kind ??= { settings, plan: planBands(this.options, settings.hashes) };
    assertComparable(this.#kind.settings, settings);
    this.#shelve(minima, this.#kind.plan);
    const replaced = this.#slots.get(key);
    if (replaced !== undefined) this.#slots.delete(key);
    this.#slots.set(key, this.#keys.push(key) - 1);
    if (replaced !== undefined) this.#vacate(replaced);
  }

  /** Says whether the key was there. Amortised O(k). */
  remove(key: Key): boolean {
    const slot = this.#slots.get(key);
    if (slot === undefined) return false;
    this.#slots.delete(key);
    this.#vacate(slot);
    return true;
  }

  /** Adds all of another index's sketches. Its threshold may differ, and it wins a shared key. */
  merge(other: LshIndex<Key>): void {
    if (other === this) return;
    for (const [key, sketch] of other.entries()) this.add(key, sketch);
  }

  /** In the order of adding. The sketches are copies. */
  *entries(): Generator<[Key, Sketch]> {
    if (!this.#kind) return;
    const { settings } = this.#kind;
    for (const [key, slot] of this.#slots)
      yield [key, { settings, minima: minimaAt(this.#shelves, slot) }];
  }

  /**
   * Whatever may reach the threshold, with estimates, some of which fall under it. A set that truly
   * reaches it is here with probability `recall` or more. For callers who verify asynchronously.
   */
  candidates(sketch: Sketch): Match<Key>[] {
    return this.#find(sketch, 'candidates');
  }

  /**
   * The matches that reach the threshold. With `verify`, scores are true and `recall` holds. Without
   * it they are estimates, so a set right at the threshold is returned about half the time.
   */
  query(sketch: Sketch, { verify }: QueryOptions<Key> = {}): Match<Key>[] {
    const { threshold } = this.options;
    if (!verify) return this.#find(sketch, 'candidates', threshold);
    return this.candidates(sketch)
      .map(({ key }) => ({ key, similarity: verify(key) }))
      .filter(({ similarity }) => similarity >= threshold)
      .sort((a, b) => b.similarity - a.similarity);
  }

  /**
   * The `count` highest estimates above 0, whatever the threshold. Where fewer than that reach the
   * threshold the bands cannot help, and every sketch is compared, in O(nk).
   */
  nearest(sketch: Sketch, count: number): Match<Key>[] {
    assertInteger('count', count, 0, Infinity);
    const close = this.query(sketch);
    if (close.length >= count) return close.slice(0, count);
    return this.#find(sketch, 'all').slice(0, count);
  }

  #shelve(minima: Uint32Array, plan: Plan): void {
    const shelves = this.#shelves;
    const slot = this.#keys.length;
    const faster = slot === LEAST_FOR_KERNEL && createKernelShelf(plan, 0);
    if (faster) {
      for (let old = 0; old < slot; old++) faster.add(minimaAt(shelves, old));
      shelves[0] = faster;
    }
    while (!shelves.at(-1)?.add(minima)) {
      shelves.push((slot > 0 && createKernelShelf(plan, slot)) || createPlainShelf(plan, slot));
    }
  }

  #find({ settings, minima }: Sketch, among: Among, least = 0): Match<Key>[] {
    if (this.#kind) assertComparable(this.#kind.settings, settings);
    const found: SlotMatch[] = [];
    for (const shelf of this.#shelves) shelf.find(minima, among, found);
    // Made at its size: an array that is pushed onto keeps room for 17, and most hold one.
    const matches = new Array<Match<Key>>(found.length);
    let count = 0;
    for (const { slot, similarity } of sorted(found)) {
      const key = this.#keys[slot];
      if (key !== undefined && similarity >= least) matches[count++] = { key, similarity };
    }
    return count === matches.length ? matches : matches.slice(0, count);
  }

  #vacate(slot: number): void {
    this.#keys[slot] = undefined;
    if (this.#keys.length <= 2 * this.size) return;
    const kind = this.#kind;
    const shelves = this.#shelves;
    const kept = this.#slots;
    [this.#kind, this.#shelves, this.#keys, this.#slots] = [undefined, [], [], new Map()];
    if (!kind) return;
    for (const [key, old] of kept)
      this.add(key, { settings: kind.settings, minima: minimaAt(shelves, old) });
  }
}

function minimaAt(shelves: readonly Shelf[], slot: number): Uint32Array {
  return (shelves.findLast(({ firstSlot }) => firstSlot <= slot) as Shelf).minimaAt(slot);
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
