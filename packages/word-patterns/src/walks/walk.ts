import type { IndexedText } from '../indexing/indexed-text.js';
import type { Token } from '../pattern.js';
import type { Units } from '../search/labels.js';
import type { SearchSettings } from '../search/options.js';
import type { Ranking, WorkMeter } from '../search/ranking.js';

/** A word that is in no phrase. */
export const HIDDEN = 1;
/** A word that neither starts nor ends a phrase. */
export const STOP = 2;

/** What a walk works on. */
export interface Ground<Word extends Token = Token> {
  readonly text: IndexedText;
  readonly units: Units;
  readonly settings: SearchSettings;
  readonly meter: WorkMeter;
  readonly ranking: Ranking<Word>;
  /** By word. */
  readonly flags: Uint8Array;
  /** An integer even where there is no limit, which keeps the inner loops on integers. */
  readonly gap: number;
  /** 0 if the text has no tags. */
  readonly mostTags: number;
}

/** A walk of the tree of patterns, depth first and best child first, that offers them to a ranking. */
export interface Walk {
  /** Whether this round met a pattern of its shape with room to improve. If not, none will. */
  hasReachedShape(): boolean;
  /** How far this round has got. */
  fraction(): number;
  /** Starts the round that offers the patterns of so many phrases. */
  begin(round: number): void;
  /** Goes on until the meter reads `until`, or refuses work. Returns false when the round is over. */
  walk(until: number): boolean;
}
