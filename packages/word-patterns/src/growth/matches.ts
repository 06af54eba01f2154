import type { Interval, SuffixArray } from '@weblode/suffix-array';
import type { IndexedText } from '../indexing/indexed-text.js';
import type { Tally, Units } from '../search/labels.js';
import type { WorkMeter } from '../search/work-meter.js';

/**
 * The distinct positions of the last word of all of a pattern's matches. Those in positive units
 * are `from` up to `split`, those in negative units `split` up to `to`; each part is ascending.
 */
export interface TextMatches {
  readonly positions: Int32Array;
  /** The place of each position. */
  readonly places: Int32Array;
  readonly from: number;
  readonly split: number;
  readonly to: number;
}

/** Where the last phrase starts in all of a pattern's matches, as an interval of sorted suffixes. */
export interface SuffixMatches extends Interval {
  readonly suffixes: SuffixArray<Int32Array>;
}

/** A word by which a pattern can grow, with the weight on each side that then matches. */
export interface Branch extends Tally {
  readonly word: number;
  readonly matches: SuffixMatches;
}

/** A word that is in no phrase. */
export const HIDDEN = 1;
/** A word that neither starts nor ends a phrase. */
export const STOP = 2;

/** What every way of growing a pattern works on. */
export interface Ground {
  readonly text: IndexedText;
  readonly units: Units;
  readonly meter: WorkMeter;
  /** By word. */
  readonly flags: Uint8Array;
  /** An integer even where there is no limit, which keeps the inner loops on integers. */
  readonly gap: number;
  /** 0 if the text has no tags. */
  readonly mostTags: number;
}
