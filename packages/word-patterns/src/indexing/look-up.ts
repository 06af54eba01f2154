import { findInterval, type Interval } from '@weblode/suffix-array';
import { findMatch } from '../find-match.js';
import type { IdPattern, IndexedText } from './indexed-text.js';
import type { Places } from './places.js';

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
    const { placeAt, unitOf, contextOf } = this.places;
    const { suffixes, segmentAt, contexts } = this.text;
    const anchor = this.rarestOf(phrases);
    const reach = phrases.reduce((sum, phrase) => sum + phrase.length + gap, 0);
    const stamp = ++this.stamp;
    const units: number[] = [];
    this.work += anchor.to - anchor.from;
    for (let rank = anchor.from; rank < anchor.to; rank++) {
      const position = suffixes.starts[rank];
      const place = placeAt[position];
      const unit = unitOf[place];
      if (settledUnits[unit] === stamp) continue;
      if (tags.length > 0 && !contexts.contains(contextOf[place], tags)) continue;
      if (phrases.length > 1) {
        if (settledSegments[segmentAt[position]] === stamp) continue;
        if (!this.matchesNear(position, reach, phrases, gap)) continue;
      }
      settledUnits[unit] = stamp;
      units.push(unit);
    }
    return units;
  }

  private rarestOf(phrases: IdPattern['phrases']): Interval {
    return phrases
      .map((phrase) => findInterval(this.text.suffixes, phrase))
      .reduce((a, b) => (b.to - b.from < a.to - a.from ? b : a));
  }

  private matchesNear(
    position: number,
    reach: number,
    phrases: IdPattern['phrases'],
    gap: number,
  ): boolean {
    const { words, segmentAt, segmentStarts } = this.text;
    const segment = segmentAt[position];
    const start = segmentStarts[segment];
    const end = segmentStarts[segment + 1];
    const from = Math.max(start, position - reach);
    const to = Math.min(end, position + reach);
    if (from === start && to === end) this.settledSegments[segment] = this.stamp;
    this.work += to - from;
    return findMatch(words, phrases, { gap, from, to }) !== null;
  }
}
