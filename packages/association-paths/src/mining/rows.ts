import type { Pattern } from '@weblode/word-patterns';
import type { PathMatch } from '../filtering/path-filter.js';
import type { Counts, Labels } from '../labels/labels.js';
import type { PageIndex } from '../pages/page-index.js';
import { excerptOf, markMatch } from '../patterns/marked-text.js';
import { cssSelectorOf, formatPattern } from '../patterns/pattern-text.js';
import type { Search } from './search.js';
import { groupedBy, usualContextOf } from './usual-context.js';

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
export function rowMakerOf(
  index: PageIndex,
  labels: Labels,
  search: Search,
): (found: Pattern & Scored) => PathRow {
  const { sequences } = index;
  /** By passage: the ranks of the unfolded rows that match it. */
  const leaders = new Map<number, number[]>();
  let rank = 0;

  function rowOf({ tags, phrases, score, positives, negatives }: Pattern & Scored): PathRow {
    const pattern = { tags, phrases };
    const segments = sequences
      .segmentsMatching(pattern, search)
      .filter((segment) => labels.positive[sequences.documentOf(segment)]);
    const usual = phrases.length === 1 ? usualContextOf(index, phrases[0], segments, search) : null;
    const typical = usual?.occurrences.map(({ segment }) => segment) ?? [...segments];
    return {
      rank: ++rank,
      pattern: formatPattern(pattern),
      tags,
      phrases,
      score,
      positives,
      negatives,
      foldedUnder: fold(passagesOf(pattern, segments)),
      context: usual && usual.phrase.length > phrases[0].length ? usual.phrase.join(' ') : null,
      selector: cssSelectorOf(pattern),
      example: typical.length > 0 ? exampleOf(pattern, typical) : null,
    };
  }

  /** Puts a row under the first unfolded one that matches more than half of its passages, if any. */
  function fold(passages: readonly number[]): number | null {
    const shared = new Map<number, number>();
    for (const passage of passages) {
      for (const leader of leaders.get(passage) ?? [])
        shared.set(leader, (shared.get(leader) ?? 0) + 1);
    }
    const alike = [...shared].filter(([, count]) => 2 * count > passages.length);
    if (alike.length > 0) return Math.min(...alike.map(([leader]) => leader));
    for (const passage of passages) {
      if (!leaders.get(passage)?.push(rank)) leaders.set(passage, [rank]);
    }
    return null;
  }

  /**
   * Numbers the places where a row matches, for folding. A place is a segment, unless that is long:
   * a plain text can be a single segment, and would fold every row under the first.
   */
  function passagesOf(pattern: Pattern, segments: Int32Array): number[] {
    return Array.from(segments, (segment) => {
      if (sequences.lengthOf(segment) <= LONG_SEGMENT_WORDS) return segment;
      const start = sequences.matchIn(segment, pattern, search)?.[0] ?? 0;
      return segment + sequences.segmentCount * Math.floor(start / PASSAGE_WORDS);
    });
  }

  /** Takes a segment of typical length, up to the ideal, from the page that has the most. */
  function exampleOf(pattern: Pattern, matching: number[]): Example {
    // A bare heading shows what a tagged row means, but words alone need a sentence around them.
    const least = pattern.tags.length > 0 ? 0 : pattern.phrases.flat().length + LEAST_OTHER_WORDS;
    const roomy = matching.filter((segment) => sequences.lengthOf(segment) >= least);
    const segments = roomy.length > 0 ? roomy : matching;
    const lengths = Int32Array.from(segments, (segment) => sequences.lengthOf(segment)).sort();
    const ideal = Math.min(lengths[lengths.length >> 1], IDEAL_EXAMPLE_WORDS);
    const distanceOf = (segment: number): number => Math.abs(sequences.lengthOf(segment) - ideal);
    const pages = groupedBy(segments, (segment) => sequences.documentOf(segment));
    const busiest = [...pages.values()].reduce((a, b) => (b.length > a.length ? b : a));
    const best = busiest.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
    const { text, path } = index.textOf(best);
    return {
      page: sequences.documentOf(best),
      path: path.toString(),
      ...excerptOf(markMatch(text, pattern, search.gap), EXAMPLE_MARGIN),
    };
  }

  return rowOf;
}
