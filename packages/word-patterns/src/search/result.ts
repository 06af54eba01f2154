import type { Pattern, Token } from '../pattern.js';

export interface MinedPattern<Word extends Token = string> extends Pattern<Word> {
  /** The pattern as `formatPattern` writes it. */
  readonly text: string;
  /** The gain under the chosen measure, times 10^9 and rounded. For entropy, 10^9 is one bit. */
  readonly score: number;
  /** How many positive units match, whatever their weights. */
  readonly positives: number;
  /** How many negative units match, whatever their weights. */
  readonly negatives: number;
}

export interface SearchResult<Word extends Token = string> {
  /** Best first: by score, then fewer words and tags, fewer phrases, fewer tags, and text. */
  readonly patterns: MinedPattern<Word>[];
  /** False if the search was cut short. Each row is still right, but better ones may be missing. */
  readonly exact: boolean;
  /** How many units are positive in all. */
  readonly positives: number;
  /** How many units are negative in all. */
  readonly negatives: number;
  /** What the search spent of its budget. */
  readonly work: number;
}
