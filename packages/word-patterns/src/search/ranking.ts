import type { IdPattern } from '../indexing/indexed-text.js';
import { LookUp } from '../indexing/look-up.js';
import type { SequenceIndex } from '../indexing/sequence-index.js';
import { formatPattern, type Pattern, type Token } from '../pattern.js';
import { tally, type Units } from './labels.js';
import { Scorer } from './measures.js';
import type { SearchSettings } from './options.js';
import { Productivity } from './productivity.js';
import type { MinedPattern } from './result.js';
import { type Candidate, TopList } from './top-list.js';
import type { WorkMeter } from './work-meter.js';

/** What handling a pattern costs beyond the positions it examines, in positions. */
const WORK_PER_PATTERN = 200;

/** Judges patterns: which enter the result, and how much support a better one would need. */
export class Ranking<Word extends Token> {
  readonly scorer: Scorer;
  private readonly index: SequenceIndex<Word>;
  private readonly units: Units;
  private readonly settings: SearchSettings;
  private readonly meter: WorkMeter;
  private readonly list: TopList;
  private readonly lookUp: LookUp;
  private readonly productivity: Productivity;
  private readonly wordScores: Int32Array;

  constructor(
    index: SequenceIndex<Word>,
    units: Units,
    settings: SearchSettings,
    meter: WorkMeter,
  ) {
    this.index = index;
    this.units = units;
    this.settings = settings;
    this.meter = meter;
    this.scorer = new Scorer(settings.measure, units.total.positive, units.total.negative);
    this.list = new TopList(settings.top);
    this.lookUp = new LookUp(index.text, units);
    this.productivity = new Productivity(settings, (pattern) => this.evaluate(pattern));
    this.wordScores = new Int32Array(index.dictionary.size).fill(-1);
  }

  /** What a pattern must beat to enter, once the list is full. */
  get worst(): Candidate | undefined {
    return this.list.worst;
  }

  /** The least score that can enter, for a pattern of this size with a part that scores so much. */
  floorFor(size: number, partScore: number): number {
    return Math.max(this.list.floorFor(size), this.productivity.floorAbove(partScore));
  }

  /** The least positive weight that such a pattern must match. */
  supportFor(size: number, partScore: number): number {
    return this.scorer.supportFor(this.floorFor(size, partScore));
  }

  /** A word's score as a part of longer patterns. Without productivity, parts do not matter. */
  partScoreOf(word: number): number {
    if (!this.settings.productive) return 0;
    if (this.wordScores[word] < 0) {
      this.wordScores[word] = this.evaluate({ tags: [], phrases: [[word]] });
    }
    return this.wordScores[word];
  }

  offer(pattern: IdPattern, size: number, score: number): void {
    const candidate = {
      pattern,
      score,
      size,
      phraseCount: pattern.phrases.length,
      tagCount: pattern.tags.length,
      text: formatPattern(this.spell(pattern)),
    };
    this.meter.spent += WORK_PER_PATTERN + size;
    if (!this.list.wouldTake(candidate)) return;
    const mayContinue = (): boolean => this.meter.allows(WORK_PER_PATTERN);
    if (this.productivity.holds(pattern, score, mayContinue)) this.list.add(candidate);
  }

  best(): MinedPattern<Word>[] {
    return this.list.sorted().map(({ pattern, text, score }) => {
      const matched = this.lookUp.unitsMatching(pattern, this.settings.gap);
      const { positive, negative } = tally(matched, this.units.sides);
      return { text, ...this.spell(pattern), score, positives: positive, negatives: negative };
    });
  }

  private evaluate(pattern: IdPattern): number {
    const before = this.lookUp.work;
    const matched = this.lookUp.unitsMatching(pattern, this.settings.gap);
    this.meter.spent += this.lookUp.work - before;
    const { positive, negative } = tally(matched, this.units.weights);
    return this.scorer.score(positive, negative);
  }

  private spell({ tags, phrases }: IdPattern): Pattern<Word> {
    const { dictionary, text } = this.index;
    return {
      tags: tags.map((id) => text.contexts.vocabulary.wordOf(id)),
      phrases: phrases.map((phrase) => phrase.map((id) => dictionary.wordOf(id))),
    };
  }
}
