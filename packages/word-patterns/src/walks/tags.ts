import { SEPARATOR } from '../indexing/tables.js';
import type { TextMatches } from './intervals.js';
import type { Ground } from './walk.js';

/** A unit with a positive match, and how far into that match's context the tags so far have got. */
interface Cursor {
  readonly unit: number;
  readonly at: number;
}

/** Offers the tag sequences that could go with a pattern of so many words, whose best part scores so much. */
type AddTags = (
  matches: TextMatches,
  size: number,
  partScore: number,
  phrases: () => number[][],
) => void;

/**
 * Grows a subsequence of tags over the distinct places of a pattern's positive matches. Tags may be
 * any distance apart, so the leftmost placement is the only one to follow.
 */
export function tagGrowerOf({ text, units, meter, ranking, mostTags }: Ground): AddTags {
  const { contexts, segmentAt } = text;
  const { segmentPlaces, unitOf, contextOf, weights } = units;
  const { tags } = contexts;

  function cursorsOf(positions: Int32Array): Cursor[] {
    const places = new Set<number>();
    for (const position of positions) places.add(segmentPlaces[segmentAt[position]]);
    meter.spent += 2 * positions.length;
    return Array.from(places, (place) => ({ unit: unitOf[place], at: contextOf[place] }));
  }

  /** Each tag after the cursors, with the positive weight that has it. */
  function supportsOf(
    cursors: readonly Cursor[],
  ): Iterable<[number, { unit: number; weight: number }]> {
    const supports = new Map<number, { unit: number; weight: number }>();
    for (const { unit, at: start } of cursors) {
      for (let at = start; tags[at] !== SEPARATOR; at++, meter.spent++) {
        const support = supports.get(tags[at]);
        if (!support) supports.set(tags[at], { unit, weight: weights[unit] });
        else if (support.unit !== unit) {
          support.unit = unit;
          support.weight += weights[unit];
        }
      }
    }
    return supports;
  }

  /** The cursors that have the tag ahead of them, moved past it. */
  function past(cursors: readonly Cursor[], tag: number): Cursor[] {
    const moved: Cursor[] = [];
    for (let { unit, at } of cursors) {
      while (tags[at] !== tag && tags[at] !== SEPARATOR) at++;
      if (tags[at] === tag && tags[at + 1] !== SEPARATOR) moved.push({ unit, at: at + 1 });
    }
    return moved;
  }

  /** Most tags are as common among the negatives, so this gives up, with 0, as soon as it can. */
  function scoreIfAtLeast(
    floor: number,
    positive: number,
    wanted: number[],
    negatives: Int32Array,
  ): number {
    let checkpoint = 0;
    let negative = 0;
    let counted = -1;
    let i = 0;
    for (; i < negatives.length; i++) {
      const place = segmentPlaces[segmentAt[negatives[i]]];
      if (unitOf[place] === counted || !contexts.contains(contextOf[place], wanted)) continue;
      counted = unitOf[place];
      negative -= weights[counted];
      if (negative < checkpoint) continue;
      if (ranking.scorer.score(positive, negative) < floor) break;
      checkpoint = 1.5 * negative;
    }
    meter.spent += 2 * i;
    const score = i === negatives.length ? ranking.scorer.score(positive, negative) : 0;
    return score >= floor ? score : 0;
  }

  return (matches, words, partScore, phrases) => {
    function descend(prefix: number[], cursors: readonly Cursor[], inherited: number): void {
      const size = words + prefix.length + 1;
      const least = ranking.supportFor(size, inherited);
      for (const [tag, { weight }] of supportsOf(cursors)) {
        if (weight < least) continue;
        if (!meter.allows(2 * cursors.length)) return;
        const grown = [...prefix, tag];
        const score = scoreIfAtLeast(
          ranking.floorFor(size, inherited),
          weight,
          grown,
          matches.negative,
        );
        if (score > 0) ranking.offer({ tags: grown, phrases: phrases() }, size, score);
        const best = Math.max(inherited, score);
        const canGrow = grown.length < mostTags && weight >= ranking.supportFor(size + 1, best);
        if (canGrow) descend(grown, past(cursors, tag), best);
      }
    }
    descend([], cursorsOf(matches.positive), partScore);
  };
}
