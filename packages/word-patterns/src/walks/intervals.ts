import type { Interval, SuffixArray } from '@weblode/suffix-array';
import { SEPARATOR } from '../indexing/tables.js';
import type { Tally } from '../search/labels.js';
import type { Ground } from './walk.js';

/** Where the last phrase starts in all of a pattern's matches, as an interval of sorted suffixes. */
export interface SuffixMatches extends Interval {
  readonly suffixes: SuffixArray<Int32Array>;
}

/** The distinct positions of the last word of a pattern's matches on each side, ascending. */
export type TextMatches = Record<keyof Tally, Int32Array>;

/** A word by which a pattern can grow, with the weight on each side that then matches. */
export interface Branch extends Tally {
  readonly word: number;
  readonly matches: SuffixMatches;
}

const DIGIT_BITS = 11;
const DIGIT = (1 << DIGIT_BITS) - 1;
const LEAST_FOR_RADIX = 192;

/**
 * The steps of Split-Merge. First phrases use the suffix array of the whole text. For a later
 * phrase, a small one is made from the positions where that phrase may start.
 */
export function intervalsOf({ text, units, meter, flags, gap }: Ground) {
  const { words, segmentAt, suffixes: whole } = text;
  const { segmentPlaces, unitOf, weights } = units;
  const heaviest = weights.reduce((a, b) => Math.max(a, b), 0);
  const rankAt = new Int32Array(words.length);
  for (let rank = 0; rank < words.length; rank++) rankAt[whole.starts[rank]] = rank;
  const scratch = new Int32Array(words.length);
  const counts = new Int32Array(DIGIT + 2);
  /** By unit: the last weighing that counted it. */
  const countedIn = new Float64Array(weights.length);
  let weighings = 0;
  /** Every round starts from the single words, so their matches are sorted once and kept. */
  const singleWords = new Map<number, TextMatches>();

  /** Splits an interval by the word that comes next, and keeps the branches that have `support`. */
  function split(parent: SuffixMatches, support: number, barred: number): Branch[] {
    const { suffixes, length } = parent;
    const wordAt = (rank: number): number => words[suffixes.starts[rank] + length];
    const branches: Branch[] = [];
    // A branch with that support has this many matches, so a longer step could pass over one.
    const least = Math.ceil(support / heaviest);
    for (let rank = parent.from + least - 1; rank < parent.to; ) {
      const word = wordAt(rank);
      let from = rank;
      let to = rank + 1;
      while (from > parent.from && wordAt(from - 1) === word) from--;
      while (to < parent.to && wordAt(to) === word) to++;
      rank = to + least - 1;
      if (to - from < least || flags[word] & barred) continue;
      const branch = weigh(word, { suffixes, from, to, length: length + 1 });
      if (branch.positive >= support) branches.push(branch);
    }
    meter.spent += 2 * (parent.to - parent.from);
    return branches;
  }

  function weigh(word: number, matches: SuffixMatches): Branch {
    const { starts } = matches.suffixes;
    const weighing = ++weighings;
    let positive = 0;
    let negative = 0;
    for (let rank = matches.from; rank < matches.to; rank++) {
      const unit = unitOf[segmentPlaces[segmentAt[starts[rank]]]];
      if (countedIn[unit] === weighing) continue;
      countedIn[unit] = weighing;
      if (weights[unit] > 0) positive += weights[unit];
      else negative -= weights[unit];
    }
    return { word, positive, negative, matches };
  }

  function inTextOrder({ suffixes, from, to, length }: SuffixMatches): TextMatches {
    const isSingleWord = length === 1 && suffixes === whole;
    const known = isSingleWord && singleWords.get(from);
    if (known) return known;
    // Positives fill it from its start and negatives from its end; the rest are dropped.
    const positions = new Int32Array(to - from);
    let front = 0;
    let back = positions.length;
    for (let rank = from; rank < to; rank++) {
      const position = suffixes.starts[rank] + length - 1;
      const weight = weights[unitOf[segmentPlaces[segmentAt[position]]]];
      if (weight > 0) positions[front++] = position;
      else if (weight < 0) positions[--back] = position;
    }
    meter.spent += 4 * (to - from);
    const matches = {
      positive: sort(positions.subarray(0, front)),
      negative: sort(positions.subarray(back)),
    };
    if (isSingleWord) singleWords.set(from, matches);
    return matches;
  }

  /** Sorts the suffixes that start within `gap` words after a match. Their ranks give the order. */
  function within({ positive, negative }: TextMatches): SuffixMatches {
    let count = 0;
    for (const positions of [positive, negative]) {
      for (let i = 0, at = 0; i < positions.length; i++) {
        const last = positions[i] + 1 + gap;
        for (at = Math.max(at, positions[i] + 1); at <= last && words[at] !== SEPARATOR; at++) {
          scratch[count++] = rankAt[at];
        }
      }
    }
    const starts = sort(scratch.slice(0, count));
    for (let i = 0; i < count; i++) starts[i] = whole.starts[starts[i]];
    meter.spent += 4 * count;
    return { suffixes: { sequence: words, starts }, from: 0, to: count, length: 0 };
  }

  /** Sorts positions or ranks in place, by radix and so in linear time. */
  function sort(values: Int32Array): Int32Array {
    const { length } = values;
    if (length < LEAST_FOR_RADIX) return values.sort();
    for (let shift = 0; 2 ** shift < words.length; shift += DIGIT_BITS) {
      scratch.set(values);
      counts.fill(0);
      for (let i = 0; i < length; i++) counts[((scratch[i] >> shift) & DIGIT) + 1]++;
      for (let digit = 1; digit <= DIGIT; digit++) counts[digit] += counts[digit - 1];
      for (let i = 0; i < length; i++) values[counts[(scratch[i] >> shift) & DIGIT]++] = scratch[i];
    }
    return values;
  }

  const everything: SuffixMatches = { suffixes: whole, from: 0, to: words.length, length: 0 };
  return { everything, split, inTextOrder, within };
}
