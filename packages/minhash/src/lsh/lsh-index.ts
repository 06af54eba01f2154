// Locality-sensitive hashing by bands: Indyk and Motwani (1998), as set out in chapter 3 of
// Leskovec, Rajaraman and Ullman, "Mining of Massive Datasets".

import { assertInteger, MinHashError } from '../errors.js';
import type { Sketch } from '../sketches/sketch.js';
import { BandedSketches } from './banded-sketches.js';
import { type LshOptions, resolveLshOptions } from './plan.js';
import type { Among } from './shelf.js';

export type LshKey = string | number;

export interface Match<Key extends LshKey = string> {
  readonly key: Key;
  readonly similarity: number;
}

export interface QueryOptions<Key extends LshKey = string> {
  /** Gives a candidate's true similarity to the query, which then replaces the estimate. */
  readonly verify?: (key: Key) => number;
}

/**
 * Finds the sketches that are similar to a query without comparing it with them all. It takes its
 * sketch settings from the first sketch added, and derives its bands from the threshold.
 *
 * Every method that takes a sketch throws `incompatible-sketches` for one with other settings.
 * Results come most similar first, and in the order of adding among equals.
 */
export class LshIndex<Key extends LshKey = string> {
  readonly options: Required<LshOptions>;
  #sketches: BandedSketches | undefined;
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
  add(key: Key, sketch: Sketch): void {
    if (typeof key !== 'string' && !Number.isFinite(key)) {
      throw new MinHashError('invalid-key', `A key is a string or a finite number, not ${key}.`);
    }
    this.#sketches ??= new BandedSketches(sketch.settings, this.options);
    this.#sketches.add(sketch);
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
    for (const [key, slot] of this.#slots) {
      if (this.#sketches) yield [key, this.#sketches.at(slot)];
    }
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

  #find(sketch: Sketch, among: Among, least = 0): Match<Key>[] {
    const found = this.#sketches?.find(sketch, among) ?? [];
    // Made at its size: an array that is pushed onto keeps room for 17, and most hold one.
    const matches = new Array<Match<Key>>(found.length);
    let count = 0;
    for (const { slot, similarity } of found) {
      const key = this.#keys[slot];
      if (key !== undefined && similarity >= least) matches[count++] = { key, similarity };
    }
    return count === matches.length ? matches : matches.slice(0, count);
  }

  #vacate(slot: number): void {
    this.#keys[slot] = undefined;
    if (this.#keys.length <= 2 * this.size) return;
    const [sketches, kept] = [this.#sketches as BandedSketches, this.#slots];
    this.#sketches = undefined;
    this.#keys = [];
    this.#slots = new Map();
    for (const [key, oldSlot] of kept) this.add(key, sketches.at(oldSlot));
  }
}
