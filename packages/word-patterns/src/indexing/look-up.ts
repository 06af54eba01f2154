import { findInterval } from '@weblode/suffix-array';
import { findMatch } from '../pattern.js';
import type { IdPattern, IndexedText, Places } from './indexed-text.js';

/** The units that a pattern matches, each once and in no particular order, and the positions examined. */
export type LookUp = (pattern: IdPattern, gap: number) => { units: number[]; work: number };

/** Finds the matches of a whole pattern by looking around each occurrence of its rarest phrase. */
export function lookUpIn(text: IndexedText, { segmentPlaces, unitOf, contextOf }: Places): LookUp {
  const { words, suffixes, segmentAt, segmentStarts, contexts } = text;
  const settledUnits = new Int32Array((unitOf.at(-1) ?? 0) + 1);
  const settledSegments = new Int32Array(segmentPlaces.length);
  let stamps = 0;

  return ({ tags, phrases }, gap) => {
    const intervals = phrases.map((phrase) => findInterval(suffixes, phrase));
    const sizes = intervals.map(({ from, to }) => to - from);
    const rarest = sizes.indexOf(Math.min(...sizes));
    const anchor = intervals[rarest];
    // How far a match can reach on each side of where that phrase starts.
    const reachOf = (some: typeof phrases): number =>
      some.reduce((sum, phrase) => sum + phrase.length + gap, 0);
    const before = reachOf(phrases.slice(0, rarest));
    const after = anchor.length + reachOf(phrases.slice(rarest + 1));
    const stamp = ++stamps;
    const units: number[] = [];
    let work = sizes[rarest];
    for (let rank = anchor.from; rank < anchor.to; rank++) {
      const position = suffixes.starts[rank];
      const segment = segmentAt[position];
      const place = segmentPlaces[segment];
      if (settledUnits[unitOf[place]] === stamp) continue;
      if (tags.length > 0 && !contexts.contains(contextOf[place], tags)) continue;
      if (phrases.length > 1) {
        if (settledSegments[segment] === stamp) continue;
        const start = segmentStarts[segment];
        const end = segmentStarts[segment + 1];
        // With wide gaps, one look at the whole segment settles every occurrence in it.
        const isWhole = before + after >= end - start;
        if (isWhole) settledSegments[segment] = stamp;
        const from = isWhole ? start : Math.max(start, position - before);
        const to = isWhole ? end : Math.min(end, position + after);
        work += to - from;
        if (!findMatch(words, phrases, { gap, from, to })) continue;
      }
      settledUnits[unitOf[place]] = stamp;
      units.push(unitOf[place]);
    }
    return { units, work };
  };
}
