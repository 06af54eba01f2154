import { WordPatternError } from '../errors.js';
import { IndexBuilder } from '../indexing/index-builder.js';
import type { SequenceIndex } from '../indexing/sequence-index.js';
import type { MinedPattern, Token } from '../pattern.js';
import { walkByScatter } from '../walks/scatter.js';
import { walkBySplitMerge } from '../walks/split-merge.js';
import { type Ground, HIDDEN, STOP, type Walk } from '../walks/walk.js';
import { type Labels, tally, unitsOf } from './labels.js';
import { type SearchOptions, type SearchSettings, settingsOf } from './options.js';
import { Ranking, WorkMeter } from './ranking.js';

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

export interface SearchProgress {
  /** The number of phrases in the patterns now being tried. */
  readonly phrases: number;
  /** How far this round has got, from 0 to 1. Later rounds take longer. */
  readonly fraction: number;
}

/**
 * An exact branch-and-bound search for the best patterns of tags and phrases. Call `run` to do it
 * all at once, or `advance` repeatedly to stay responsive and stop when you like.
 */
export class PatternSearch<Word extends Token = string> {
  /** The options, with defaults filled in. */
  readonly settings: SearchSettings;
  private readonly ground: Ground<Word>;
  private readonly walk: Walk;
  private round = 1;
  private isComplete = false;

  /** @throws {WordPatternError} `empty-side`, `invalid-labels` or `invalid-option`. */
  constructor(index: SequenceIndex<Word>, labels: Labels, options: SearchOptions<Word> = {}) {
    const { text, vocabulary } = index;
    const settings = settingsOf(options);
    const units = unitsOf(text, labels, settings.unit);
    const meter = new WorkMeter(settings.budget);
    const ranking = new Ranking(index, units, settings, meter);
    const flags = flagsOf(vocabulary, options);
    const gap = Math.min(settings.gap, text.words.length) | 0;
    const mostTags = text.contexts.vocabulary.size > 1 ? settings.tags : 0;
    this.settings = settings;
    this.ground = { text, units, settings, meter, ranking, flags, gap, mostTags };
    const scatter = settings.method !== 'split-merge' && walkByScatter(this.ground);
    this.walk = scatter || walkBySplitMerge(this.ground);
    this.walk.begin(this.round);
  }

  get progress(): SearchProgress {
    return { phrases: this.round, fraction: this.walk.fraction() };
  }

  /**
   * Searches on for about `work` positions; a million take about 5 milliseconds.
   *
   * @returns Whether there is more to do.
   */
  advance(work = 1e6): boolean {
    const { meter } = this.ground;
    const until = meter.spent + work;
    while (!this.isComplete && !meter.hasRefused) {
      if (!this.walk.walk(until)) this.beginNextRound();
      if (meter.spent >= until) break;
    }
    return !this.isComplete && !meter.hasRefused;
  }

  /** Searches to the end, or to the end of the budget. */
  run(): SearchResult<Word> {
    this.advance(Infinity);
    return this.result();
  }

  /** The best patterns so far. */
  result(): SearchResult<Word> {
    const { units, meter, ranking } = this.ground;
    const { positive, negative } = tally(units.sides.keys(), units.sides);
    return {
      patterns: ranking.best(),
      exact: this.isComplete && !meter.hasRefused,
      positives: positive,
      negatives: negative,
      work: meter.spent,
    };
  }

  /** Fewer phrases go first: they are cheap, and raise the score that the others must beat. */
  private beginNextRound(): void {
    this.isComplete = !this.walk.hasReachedShape() || this.round === this.settings.phrases;
    if (!this.isComplete) this.walk.begin(++this.round);
  }
}

function flagsOf<Word extends Token>(
  vocabulary: readonly Word[],
  { isHidden, isStopWord }: SearchOptions<Word>,
): Uint8Array {
  // The separator comes first, and like a hidden word is in no phrase.
  const flags = new Uint8Array(vocabulary.length + 1).fill(HIDDEN, 0, 1);
  vocabulary.forEach((word, i) => {
    flags[i + 1] = (isHidden?.(word) ? HIDDEN : 0) | (isStopWord?.(word) ? STOP : 0);
  });
  return flags;
}

/** An array of words, or a typed array of ids. */
export type Sequence<Word extends Token = string> = Iterable<Word>;

/**
 * Finds exactly the best patterns of nearby phrases that are more common in the positive sequences
 * than in the negative ones. A sequence counts once, however often a pattern matches it.
 *
 * For weights, contexts, progress, or several searches of one index, use {@link PatternSearch}.
 *
 * @throws {WordPatternError} `empty-side` if either side has no sequence; `invalid-option`.
 */
export function minePatterns<Word extends Token>(
  examples: { positives: Iterable<Sequence<Word>>; negatives: Iterable<Sequence<Word>> },
  options: SearchOptions<Word> = {},
): SearchResult<Word> {
  const builder = new IndexBuilder<Word>();
  const positive: boolean[] = [];
  for (const side of ['positives', 'negatives'] as const) {
    if (examples[side] == null) {
      throw new WordPatternError(
        'empty-side',
        `Pass { positives, negatives }: ${side} is missing.`,
      );
    }
    for (const words of examples[side]) {
      builder.add([{ words }]);
      positive.push(side === 'positives');
    }
  }
  return new PatternSearch(builder.finish(), { positive }, options).run();
}
