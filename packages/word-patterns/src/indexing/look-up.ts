import { findInterval, type Interval } from '@weblode/suffix-array';
import { findMatch } from '../find-match.js';
import type { IdPattern, IndexedText } from './indexed-text.js';
import type { Places } from './places.js';

/** The occurrences of one phrase, and how far a match can reach on each side of where one starts. */
interface Anchor extends Interval {
  readonly before: number;
  readonly after: number;
}

/** Finds the matches of a whole pattern by looking around each occurrence of its rarest phrase. */
export class LookUp {
  /** Positions examined so far. */
  work = 0;
  private readonly text: IndexedText;
  private readonly places: Places;
  private readonly settledUnits: Int32Array;
  private readonly settledSegments: Int32Array;
  private stamp = 0;

  constructor(text: IndexedText, places: Places) {
    this.text = text;
    this.places = places;
    this.settledUnits = new Int32Array((places.unitOf.at(-1) ?? 0) + 1);
    this.settledSegments = new Int32Array(text.contextOf.length);
  }

  /** The units that a pattern matches, each once and in no particular order. */
  unitsMatching({ tags, phrases }: IdPattern, gap: number): number[] {
    const { settledUnits, settledSegments } = this;
    const { segmentPlaces, unitOf, contextOf } = this.places;
    const { suffixes, segmentAt, contexts } = this.text;
    const anchor = this.anchorOf(phrases, gap);
    const stamp = ++this.stamp;
    const units: number[] = [];
    this.work += anchor.to - anchor.from;
    for (let rank = anchor.from; rank < anchor.to; rank++) {
      const position = suffixes.starts[rank];
      const place = segmentPlaces[segmentAt[position]];
      const unit = unitOf[place];
      if (settledUnits[unit] === stamp) continue;
      if (tags.length > 0 && !contexts.contains(contextOf[place], tags)) continue;
      if (phrases.length > 1) {
        if (settledSegments[segmentAt[position]] === stamp) continue;
        if (!this.matchesNear(position, anchor, phrases, gap)) continue;
      }
      settledUnits[unit] = stamp;
      units.push(unit);
    }
    return units;
  }

  private anchorOf(phrases: IdPattern['phrases'], gap: number): Anchor {
    const reachOf = (some: IdPattern['phrases']): number =>
      some.reduce((sum, phrase) => sum + phrase.length + gap, 0);
    const intervals = phrases.map((phrase) => findInterval(this.text.suffixes, phrase));
    const sizes = intervals.map(({ from, to }) => to - from);
    const rarest = sizes.indexOf(Math.min(...sizes));
    const { from, to, length } = intervals[rarest];
    const before = reachOf(phrases.slice(0, rarest));
    return { from, to, length, before, after: length + reachOf(phrases.slice(rarest + 1)) };
  }

  private matchesNear(
    position: number,
    { before, after }: Anchor,
    phrases: IdPattern['phrases'],
    gap: number,
  ): boolean {
    const { words, segmentAt, segmentStarts } = this.text;
    const segment = segmentAt[position];
    const start = segmentStarts[segment];
    const end = segmentStarts[segment + 1];
    // With wide gaps, one look at the whole segment settles every occurrence in it.
    const isWhole = before + after >= end - start;
    if (isWhole) this.settledSegments[segment] = this.stamp;
    const from = isWhole ? start : Math.max(start, position - before);
    const to = isWhole ? end : Math.min(end, position + after);
    this.work += to - from;
    return findMatch(words, phrases, { gap, from, to }) !== null;
  }
}
