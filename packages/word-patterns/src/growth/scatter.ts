import { IntList } from '../indexing/int-list.js';
import { SEPARATOR } from '../indexing/vocabulary.js';
import type { Branch, Demand, Ground, TextMatches } from './matches.js';
import type { PositionStack } from './position-stack.js';
import { Stamps } from './stamps.js';

/** A word, its position and its place. */
const ENTRY_SIZE = 3;

/**
 * Grows a pattern a word at a time over its projected matches (Pei et al., 2001). It weighs the
 * words that follow the positive matches, and only if some have enough support does it look at the
 * negatives, and scatter the positions of those words onto the stack.
 *
 * The *window* of a match is the `reach + 1` positions after it, cut off at the separator.
 */
export class Scatter {
  private readonly ground: Ground;
  private readonly stack: PositionStack;
  private readonly stamps: Stamps;
  private readonly supports: Int32Array;
  private readonly touched: Int32Array;
  /** By word: 0 if it is not wanted, else first 1 + its count, and then its next slot. */
  private readonly slots: Int32Array;
  /** By word: the slot of its first negative match. */
  private readonly splits: Int32Array;
  private readonly collected = new IntList();

  constructor(ground: Ground, stack: PositionStack) {
    const size = ground.flags.length;
    this.ground = ground;
    this.stack = stack;
    this.stamps = new Stamps(size);
    this.supports = new Int32Array(size);
    this.touched = new Int32Array(size);
    this.slots = new Int32Array(size);
    this.splits = new Int32Array(size);
  }

  branches(matches: TextMatches, reach: number, demand: Demand): Branch[] {
    const words = this.wantedWords(this.weighWindows(matches, reach), demand);
    if (words.length === 0) return [];
    const { slots, splits, collected, stack } = this;
    for (const word of words) slots[word] = 1;
    collected.length = 0;
    this.collect(matches, matches.from, matches.split, reach);
    const positiveCount = collected.length;
    this.collect(matches, matches.split, matches.to, reach);

    const from = stack.claim(collected.length / ENTRY_SIZE);
    this.makeRoom(words, from);
    this.distribute(0, positiveCount);
    for (const word of words) splits[word] = slots[word];
    this.distribute(positiveCount, collected.length);
    this.ground.meter.spent += collected.length;
    return this.branchesOf(words, from);
  }

  /** Turns each word's count into the slot where its positions start. */
  private makeRoom(words: number[], from: number): void {
    let next = from;
    for (const word of words) {
      const count = this.slots[word] - 1;
      this.slots[word] = next;
      next += count;
    }
  }

  private branchesOf(words: number[], first: number): Branch[] {
    const { slots, splits, supports } = this;
    const { items: positions, places } = this.stack;
    const branches: Branch[] = [];
    let from = first;
    for (const word of words) {
      const matches = { positions, places, from, split: splits[word], to: slots[word] };
      branches.push({
        word,
        positive: supports[word],
        negative: this.weighNegatives(matches),
        matches,
      });
      from = slots[word];
      slots[word] = 0;
    }
    return branches;
  }

  /** Finds the support of each word in the positive windows. Returns how many words it touched. */
  private weighWindows({ positions, places, from, split }: TextMatches, reach: number): number {
    const { supports, touched } = this;
    const { words } = this.ground.text;
    const { unitOf, weights } = this.ground.units;
    const { marks } = this.stamps;
    const firstStamp = this.stamps.take(split - from);
    let stamp = firstStamp - 1;
    let unit = -1;
    let touchedCount = 0;
    let work = 0;
    let at = 0;
    for (let i = from; i < split; i++) {
      const position = positions[i];
      if (unitOf[places[i]] !== unit) stamp++;
      unit = unitOf[places[i]];
      const weight = weights[unit];
      const last = position + 1 + reach;
      if (at <= position) at = position + 1;
      work -= at;
      for (; at <= last; at++) {
        const word = words[at];
        if (word === SEPARATOR) break;
        const mark = marks[word];
        if (mark === stamp) continue;
        marks[word] = stamp;
        if (mark >= firstStamp) supports[word] += weight;
        else {
          supports[word] = weight;
          touched[touchedCount++] = word;
        }
      }
      work += at + 1;
    }
    this.ground.meter.spent += work;
    return touchedCount;
  }

  private wantedWords(touchedCount: number, { support, barred }: Demand): number[] {
    const { supports, touched } = this;
    const { flags } = this.ground;
    const wanted: number[] = [];
    for (let i = 0; i < touchedCount; i++) {
      const word = touched[i];
      if (supports[word] >= support && !(flags[word] & barred)) wanted.push(word);
    }
    return wanted;
  }

  /** Counts the wanted words in the windows, and lists each with its position and place. */
  private collect(
    { positions, places }: TextMatches,
    from: number,
    to: number,
    reach: number,
  ): void {
    const { slots, collected } = this;
    const { words } = this.ground.text;
    collected.reserve(ENTRY_SIZE * Math.min(words.length, (to - from) * (reach + 1)));
    const { items } = collected;
    let length = collected.length;
    let work = 0;
    let at = 0;
    for (let i = from; i < to; i++) {
      const position = positions[i];
      const last = position + 1 + reach;
      if (at <= position) at = position + 1;
      work -= at;
      for (; at <= last; at++) {
        const word = words[at];
        if (word === SEPARATOR) break;
        if (slots[word] === 0) continue;
        slots[word]++;
        items[length++] = word;
        items[length++] = at;
        items[length++] = places[i];
      }
      work += at + 1;
    }
    collected.length = length;
    this.ground.meter.spent += work;
  }

  private distribute(from: number, to: number): void {
    const { slots } = this;
    const source = this.collected.items;
    const { items: positions, places } = this.stack;
    for (let i = from; i < to; i += ENTRY_SIZE) {
      const slot = slots[source[i]]++;
      positions[slot] = source[i + 1];
      places[slot] = source[i + 2];
    }
  }

  private weighNegatives({ places, split, to }: TextMatches): number {
    const { unitOf, weights } = this.ground.units;
    let negative = 0;
    let last = -1;
    for (let i = split; i < to; i++) {
      const unit = unitOf[places[i]];
      if (unit !== last) negative -= weights[unit];
      last = unit;
    }
    return negative;
  }
}
