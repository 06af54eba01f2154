import type { SearchSettings } from '../search/options.js';
import type { Branch, Ground, Matches, TextMatches } from './matches.js';
import { PositionStack } from './position-stack.js';
import { Scatter } from './scatter.js';
import { SplitMerge } from './split-merge.js';

/** A word that is in no phrase. */
export const HIDDEN = 1;
/** A word that neither starts nor ends a phrase. */
export const STOP = 2;

/** The steps by which the words of a pattern grow. Each returns the branches with enough support. */
export class Growth {
  readonly stack = new PositionStack();
  /** Every round starts from the single words, so their matches are sorted once and kept. */
  private readonly singleWords = new Map<number, TextMatches>();
  private readonly lasting: PositionStack;
  private readonly ground: Ground;
  private readonly gap: number;
  private readonly method: SearchSettings['method'];
  private readonly scatter: Scatter;
  private readonly splitMerge: SplitMerge;

  constructor(ground: Ground, { gap, method }: SearchSettings) {
    this.ground = ground;
    // An integer in place of Infinity keeps the inner loops on integers.
    this.gap = Math.min(gap, ground.text.words.length) | 0;
    this.method = method;
    this.lasting = new PositionStack(ground.text.words.length);
    this.scatter = new Scatter(ground, this.stack);
    this.splitMerge = new SplitMerge(ground, this.stack);
  }

  firstWords(support: number): Branch[] {
    const { suffixes } = this.ground.text;
    const everything = { suffixes, from: 0, to: suffixes.starts.length, length: 0 };
    return this.splitMerge.branches(everything, { support, barred: HIDDEN | STOP });
  }

  /**
   * Adds a word to the last phrase. Splitting an interval is the faster way, unless the matches are
   * in text order already: scattering them then spares every child a sort.
   */
  extend(found: Matches, inOrder: TextMatches | null, support: number): Branch[] {
    const demand = { support, barred: HIDDEN };
    let matches = this.method === 'split-merge' ? found : (inOrder ?? found);
    if (this.method === 'scatter') matches = this.inTextOrder(matches);
    return 'suffixes' in matches
      ? this.splitMerge.branches(matches, demand)
      : this.scatter.branches(matches, 0, demand);
  }

  /** Starts a new phrase after a gap. */
  open(matches: TextMatches, support: number): Branch[] {
    const demand = { support, barred: HIDDEN | STOP };
    return this.method === 'split-merge'
      ? this.splitMerge.branches(this.splitMerge.rebuild(matches, this.gap), demand)
      : this.scatter.branches(matches, this.gap, demand);
  }

  inTextOrder(matches: Matches): TextMatches {
    if (!('suffixes' in matches)) return matches;
    if (matches.length > 1 || matches.suffixes !== this.ground.text.suffixes) {
      return this.splitMerge.inTextOrder(matches, this.stack);
    }
    let sorted = this.singleWords.get(matches.from);
    if (!sorted) {
      sorted = this.splitMerge.inTextOrder(matches, this.lasting);
      this.singleWords.set(matches.from, sorted);
    }
    return sorted;
  }
}
