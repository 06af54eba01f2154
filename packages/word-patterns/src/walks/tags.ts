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
  /** By tag, and zero between uses: the weight that has it, and the last unit that did, plus one. */
  const [supports, lastUnits] = [0, 0].map(() => new Int32Array(contexts.vocabulary.size));
  /** By place: the last pattern that had a cursor there. */
  const seenBy = new Float64Array(unitOf.length);
  let patterns = 0;

  function cursorsOf(positions: Int32Array): Cursor[] {
    const cursors: Cursor[] = [];
    const pattern = ++patterns;
    for (let i = 0; i < positions.length; i++) {
      const place = segmentPlaces[segmentAt[positions[i]]];
      if (seenBy[place] !== pattern) cursors.push({ unit: unitOf[place], at: contextOf[place] });
      seenBy[place] = pattern;
    }
    meter.spent += 2 * positions.length;
    return cursors;
  }

  /** Each tag after the cursors that has at least so much positive weight. */
  function tagsAfter(cursors: readonly Cursor[], least: number): { tag: number; weight: number }[] {
    const met: number[] = [];
    let work = 0;
    for (const { unit, at: start } of cursors) {
      for (let at = start; tags[at] !== SEPARATOR; at++, work++) {
        const tag = tags[at];
        if (lastUnits[tag] === 0) met.push(tag);
        if (lastUnits[tag] !== unit + 1) supports[tag] += weights[unit];
        lastUnits[tag] = unit + 1;
      }
    }
    meter.spent += work;
    const found = met.map((tag) => ({ tag, weight: supports[tag] }));
    for (const tag of met) supports[tag] = lastUnits[tag] = 0;
    return found.filter(({ weight }) => weight >= least);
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
      for (const { tag, weight } of tagsAfter(cursors, ranking.supportFor(size, inherited))) {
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
