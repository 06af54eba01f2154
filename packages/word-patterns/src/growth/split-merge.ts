import { childIntervals } from '@weblode/suffix-array';
import { IntList } from '../indexing/int-list.js';
import { SEPARATOR } from '../indexing/vocabulary.js';
import {
  type Branch,
  type Ground,
  HIDDEN,
  STOP,
  type SuffixMatches,
  type TextMatches,
} from './matches.js';
import { PositionStack } from './position-stack.js';
import { RadixSorter } from './radix-sort.js';
import { Stamps } from './stamps.js';

/**
 * Grows a pattern on sorted suffixes, where each phrase is an interval (Shimozono, Arimura and
 * Arikawa, 2000). First phrases use the suffix array of the whole text. For a later phrase,
 * `rebuild` makes a small one from the positions where that phrase may start. Each step returns
 * the branches whose positive weight reaches `support`.
 */
export class SplitMerge {
  readonly stack = new PositionStack();
  private readonly ground: Ground;
  /** Every round starts from the single words, so their matches are sorted once and kept. */
  private readonly singleWords = new Map<number, TextMatches>();
  private readonly lasting: PositionStack;
  private readonly sorter: RadixSorter;
  private readonly stamps: Stamps;
  private readonly heaviest: number;
  private readonly ranks = new IntList();

  constructor(ground: Ground) {
    this.ground = ground;
    this.lasting = new PositionStack(ground.text.words.length);
    this.sorter = new RadixSorter(ground.text.words.length);
    this.stamps = new Stamps(ground.units.weights.length);
    this.heaviest = ground.units.weights.reduce((a, b) => Math.max(a, b), 0);
  }

  firstWords(support: number): Branch[] {
    const { suffixes } = this.ground.text;
    const everything = { suffixes, from: 0, to: suffixes.starts.length, length: 0 };
    return this.branches(everything, support, HIDDEN | STOP);
  }

  /** Adds a word to the last phrase. */
  extend(matches: SuffixMatches, support: number): Branch[] {
    return this.branches(matches, support, HIDDEN);
  }

  /** Starts a new phrase after a gap. */
  open(matches: TextMatches, support: number): Branch[] {
    return this.branches(this.rebuild(matches, this.ground.gap), support, HIDDEN | STOP);
  }

  inTextOrder(matches: SuffixMatches): TextMatches {
    if (matches.length > 1 || matches.suffixes !== this.ground.text.suffixes) {
      return this.sortOnto(matches, this.stack);
    }
    let sorted = this.singleWords.get(matches.from);
    if (!sorted) {
      sorted = this.sortOnto(matches, this.lasting);
      this.singleWords.set(matches.from, sorted);
    }
    return sorted;
  }

  /** Splits an interval by the word that comes next. */
  private branches(parent: SuffixMatches, support: number, barred: number): Branch[] {
    const { suffixes } = parent;
    const branches: Branch[] = [];
    for (const { symbol, from, to, length } of childIntervals(suffixes, parent)) {
      if ((to - from) * this.heaviest < support || this.ground.flags[symbol] & barred) continue;
      const branch = this.weigh(symbol, { suffixes, from, to, length });
      if (branch.positive >= support) branches.push(branch);
    }
    this.ground.meter.spent += 2 * (parent.to - parent.from);
    return branches;
  }

  /** Sorts the suffixes that start within `gap` words after a match. Their ranks give the order. */
  private rebuild({ positions, from, split, to }: TextMatches, gap: number): SuffixMatches {
    const { words, suffixes } = this.ground.text;
    this.ranks.length = 0;
    this.collectRanks(positions.subarray(from, split), gap);
    this.collectRanks(positions.subarray(split, to), gap);
    const ranks = this.ranks.items.subarray(0, this.ranks.length);
    this.sorter.sort(ranks);
    const first = this.stack.claim(ranks.length);
    const starts = this.stack.items;
    for (let i = 0; i < ranks.length; i++) starts[first + i] = suffixes.starts[ranks[i]];
    this.ground.meter.spent += 4 * ranks.length;
    return {
      suffixes: { sequence: words, starts },
      from: first,
      to: first + ranks.length,
      length: 0,
    };
  }

  private sortOnto(
    { suffixes, from, to, length }: SuffixMatches,
    stack: PositionStack,
  ): TextMatches {
    const { segmentPlaces, unitOf, weights } = this.ground.units;
    const { segmentAt } = this.ground.text;
    const first = stack.claim(to - from);
    const { items: positions, places } = stack;
    // Positives fill the claim from its start and negatives from its end; the rest are dropped.
    const end = first + to - from;
    let split = first;
    let back = end;
    for (let rank = from; rank < to; rank++) {
      const position = suffixes.starts[rank] + length - 1;
      const weight = weights[unitOf[segmentPlaces[segmentAt[position]]]];
      if (weight > 0) positions[split++] = position;
      else if (weight < 0) positions[--back] = position;
    }
    const last = split + end - back;
    positions.copyWithin(split, back, end);
    this.sorter.sort(positions.subarray(first, split));
    this.sorter.sort(positions.subarray(split, last));
    for (let i = first; i < last; i++) places[i] = segmentPlaces[segmentAt[positions[i]]];
    this.ground.meter.spent += 4 * (to - from);
    return { positions, places, from: first, split, to: last };
  }

  private collectRanks(positions: Int32Array, gap: number): void {
    const { words, rankAt } = this.ground.text;
    let at = 0;
    for (let i = 0; i < positions.length; i++) {
      const last = positions[i] + 1 + gap;
      for (at = Math.max(at, positions[i] + 1); at <= last && words[at] !== SEPARATOR; at++) {
        this.ranks.push(rankAt[at]);
      }
    }
  }

  private weigh(word: number, matches: SuffixMatches): Branch {
    const { segmentPlaces, unitOf, weights } = this.ground.units;
    const { segmentAt } = this.ground.text;
    const { starts } = matches.suffixes;
    const { marks } = this.stamps;
    const stamp = this.stamps.take(1);
    let positive = 0;
    let negative = 0;
    for (let rank = matches.from; rank < matches.to; rank++) {
      const unit = unitOf[segmentPlaces[segmentAt[starts[rank]]]];
      if (marks[unit] === stamp) continue;
      marks[unit] = stamp;
      if (weights[unit] > 0) positive += weights[unit];
      else negative -= weights[unit];
    }
    return { word, positive, negative, matches };
  }
}
