import { HIDDEN, STOP } from '../growth/matches.js';
import type { SequenceIndex } from '../indexing/sequence-index.js';
import type { Token } from '../pattern.js';
import { Explorer, type Walk } from './explorer.js';
import { createKernelExplorer } from './kernel-explorer.js';
import { type Labels, tally, type Units, unitsOf } from './labels.js';
import { type SearchOptions, type SearchSettings, settingsOf } from './options.js';
import { Ranking } from './ranking.js';
import type { SearchResult } from './result.js';
import { WorkMeter } from './work-meter.js';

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
  private readonly units: Units;
  private readonly meter: WorkMeter;
  private readonly ranking: Ranking<Word>;
  private readonly explorer: Walk;
  private round = 1;
  private isComplete = false;

  /** @throws {WordPatternError} `empty-side`, `invalid-labels` or `invalid-option`. */
  constructor(index: SequenceIndex<Word>, labels: Labels, options: SearchOptions<Word> = {}) {
    const settings = settingsOf(options);
    this.settings = settings;
    this.units = unitsOf(index.text, labels, settings.unit);
    this.meter = new WorkMeter(settings.budget);
    this.ranking = new Ranking(index, this.units, settings, this.meter);
    const { units, meter, ranking } = this;
    const { text } = index;
    const ground = {
      text,
      units,
      meter,
      flags: flagsOf(index.vocabulary, options),
      gap: Math.min(settings.gap, text.words.length) | 0,
      mostTags: text.contexts.vocabulary.size > 1 ? settings.tags : 0,
    };
    const kernel =
      settings.method !== 'split-merge' && createKernelExplorer(ground, ranking, settings);
    this.explorer = kernel || new Explorer(ground, ranking, settings);
    this.explorer.begin(this.round);
  }

  get progress(): SearchProgress {
    return { phrases: this.round, fraction: this.explorer.fraction };
  }

  /**
   * Searches on for about `work` positions; a million take about 5 milliseconds.
   *
   * @returns Whether there is more to do.
   */
  advance(work = 1e6): boolean {
    const until = this.meter.spent + work;
    while (!this.isComplete && !this.meter.hasRefused) {
      if (!this.explorer.walk(until)) this.beginNextRound();
      if (this.meter.spent >= until) break;
    }
    return !this.isComplete && !this.meter.hasRefused;
  }

  /** Searches to the end, or to the end of the budget. */
  run(): SearchResult<Word> {
    this.advance(Infinity);
    return this.result();
  }

  /** The best patterns so far. */
  result(): SearchResult<Word> {
    const { sides } = this.units;
    const { positive, negative } = tally(sides.keys(), sides);
    return {
      patterns: this.ranking.best(),
      exact: this.isComplete && !this.meter.hasRefused,
      positives: positive,
      negatives: negative,
      work: this.meter.spent,
    };
  }

  /** Fewer phrases go first: they are cheap, and raise the score that the others must beat. */
  private beginNextRound(): void {
    this.isComplete = !this.explorer.hasReachedShape || this.round === this.settings.phrases;
    if (!this.isComplete) this.explorer.begin(++this.round);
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
