import type { Pattern } from '@weblode/word-patterns';
import type { PathMatch } from '../filtering/path-filter.js';
import type { Counts, Labels } from '../labels/labels.js';
import type { PageIndex } from '../pages/page-index.js';
import { cssSelectorOf } from '../patterns/css-selector.js';
import { excerptOf, markMatch } from '../patterns/marked-text.js';
import { formatPattern } from '../patterns/pattern-text.js';
import type { Search } from './options.js';
import { usualContextOf } from './usual-context.js';

/** A score, with how many units match on each side whatever their weights. */
export interface Scored extends Counts {
  /** The gain under the chosen measure, times 10^9 and rounded. For entropy, 10^9 is one bit. */
  readonly score: number;
}

export interface Example extends PathMatch {
  /** The page's number in the index. */
  readonly page: number;
}

export interface PathRow extends Pattern, Scored {
  /** From 1. */
  readonly rank: number;
  /** As `createFilter` reads it. */
  readonly pattern: string;
  /** The rank of a better row that matches most of the same positive segments. */
  readonly foldedUnder: number | null;
  /** The longer phrase that a lone phrase is part of on most of its positive pages, if any. */
  readonly context: string | null;
  /** The tags as a CSS selector, if there are any. */
  readonly selector: string | null;
  /** A matching positive segment, cut around the match. Only `separate` rows can lack one. */
  readonly example: Example | null;
}

/** Long enough to show how a phrase is used, and short enough to read at a glance. */
const IDEAL_EXAMPLE_WORDS = 12;
const LEAST_OTHER_WORDS = 4;
const EXAMPLE_MARGIN = 80;
const LONG_SEGMENT_WORDS = 100;
const PASSAGE_WORDS = 25;

/** Turns patterns, offered best first, into rows that people can read. */
export class RowMaker {
  private readonly index: PageIndex;
  private readonly labels: Labels;
  private readonly search: Search;
  private readonly folding = new RowFolding();
  private rank = 0;

  constructor(index: PageIndex, labels: Labels, search: Search) {
    this.index = index;
    this.labels = labels;
    this.search = search;
  }

  next({ tags, phrases, score, positives, negatives }: Pattern & Scored): PathRow {
    const { index, labels, search } = this;
    const pattern = { tags, phrases };
    const segments = index.sequences
      .segmentsMatching(pattern, search)
      .filter((segment) => labels.positive[index.sequences.documentOf(segment)]);
    const usual = phrases.length === 1 ? usualContextOf(index, phrases[0], segments, search) : null;
    const typical = usual?.occurrences.map(({ segment }) => segment) ?? [...segments];
    return {
      rank: ++this.rank,
      pattern: formatPattern(pattern),
      ...{ tags, phrases, score, positives, negatives },
      foldedUnder: this.folding.place(this.rank, this.passagesOf(pattern, segments)),
      context: usual && usual.phrase.length > phrases[0].length ? usual.phrase.join(' ') : null,
      selector: cssSelectorOf(pattern),
      example: typical.length > 0 ? this.exampleOf(pattern, typical) : null,
    };
  }

  /**
   * Numbers the places where a row matches, for folding. A place is a segment, unless that is long:
   * a plain text can be a single segment, and would fold every row under the first.
   */
  private passagesOf(pattern: Pattern, segments: Int32Array): number[] {
    const { sequences } = this.index;
    return Array.from(segments, (segment) => {
      if (sequences.lengthOf(segment) <= LONG_SEGMENT_WORDS) return segment;
      const start = sequences.matchIn(segment, pattern, this.search)?.[0] ?? 0;
      return segment + sequences.segmentCount * Math.floor(start / PASSAGE_WORDS);
    });
  }

  /** Takes a segment of typical length, up to the ideal, from the page that has the most. */
  private exampleOf(pattern: Pattern, matching: number[]): Example {
    const { sequences } = this.index;
    // A bare heading shows what a tagged row means, but words alone need a sentence around them.
    const least = pattern.tags.length > 0 ? 0 : pattern.phrases.flat().length + LEAST_OTHER_WORDS;
    const roomy = matching.filter((segment) => sequences.lengthOf(segment) >= least);
    const segments = roomy.length > 0 ? roomy : matching;
    const lengths = Int32Array.from(segments, (segment) => sequences.lengthOf(segment)).sort();
    const ideal = Math.min(lengths[lengths.length >> 1], IDEAL_EXAMPLE_WORDS);
    const distanceOf = (segment: number): number => Math.abs(sequences.lengthOf(segment) - ideal);
    const best = this.onBusiestPage(segments).reduce((a, b) =>
      distanceOf(b) < distanceOf(a) ? b : a,
    );
    const { text, path } = this.index.textOf(best);
    return {
      page: sequences.documentOf(best),
      path: path.toString(),
      ...excerptOf(markMatch(text, pattern, this.search.gap), EXAMPLE_MARGIN),
    };
  }

  private onBusiestPage(segments: number[]): number[] {
    const byPage = new Map<number, number[]>();
    for (const segment of segments) {
      const page = this.index.sequences.documentOf(segment);
      if (!byPage.has(page)) byPage.set(page, []);
      byPage.get(page)?.push(segment);
    }
    return [...byPage.values()].reduce((a, b) => (b.length > a.length ? b : a));
  }
}

/** Puts rows that say the same thing under one another. Offer them in rank order. */
class RowFolding {
  /** By passage: the ranks of the unfolded rows that match it. */
  private readonly leaders = new Map<number, number[]>();

  /** The rank of the first unfolded row that matches more than half of these passages, or null. */
  place(rank: number, passages: readonly number[]): number | null {
    const shared = new Map<number, number>();
    for (const passage of passages) {
      for (const leader of this.leaders.get(passage) ?? []) {
        shared.set(leader, (shared.get(leader) ?? 0) + 1);
      }
    }
    let first = rank;
    for (const [leader, count] of shared) {
      if (2 * count > passages.length) first = Math.min(first, leader);
    }
    if (first < rank) return first;
    for (const passage of passages) {
      const leaders = this.leaders.get(passage);
      if (leaders) leaders.push(rank);
      else this.leaders.set(passage, [rank]);
    }
    return null;
  }
}
