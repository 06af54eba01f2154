import TinyQueue from 'tinyqueue';
import type { IdPattern } from '../indexing/indexed-text.js';
import { type LookUp, lookUpIn } from '../indexing/look-up.js';
import type { SequenceIndex } from '../indexing/sequence-index.js';
import { formatPattern, type MinedPattern, type Pattern, type Token } from '../pattern.js';
import { tally, type Units } from './labels.js';
import { type Scorer, scorerOf } from './measures.js';
import type { SearchSettings } from './options.js';

interface Candidate {
  readonly pattern: IdPattern;
  readonly score: number;
  /** Words plus tags. */
  readonly size: number;
  readonly text: string;
}

/** What handling a pattern costs beyond the positions it examines, in positions. */
const WORK_PER_PATTERN = 200;
const MOST_REMEMBERED = 1 << 18;

/** Counts work in positions examined, which unlike time gives the same result on every run. */
export class WorkMeter {
  spent = 0;
  /** Whether any work was refused, so that the result may lack something. */
  hasRefused = false;

  constructor(private readonly budget: number) {}

  /** Asks for leave to do a step, and charges for it. */
  allows(work: number): boolean {
    if (this.spent >= this.budget) this.hasRefused = true;
    else this.spent += work;
    return !this.hasRefused;
  }
}

/** Judges patterns: which enter the result, and how much support a better one would need. */
export class Ranking<Word extends Token> {
  readonly scorer: Scorer;
  /** The best so far, with the worst of them on top. */
  private readonly list = new TinyQueue<Candidate>([], (a, b) => compare(b, a));
  private readonly lookUp: LookUp;
  private readonly partScores = new Map<string, number>();
  private readonly wordScores: Int32Array;

  constructor(
    private readonly index: SequenceIndex<Word>,
    private readonly units: Units,
    private readonly settings: SearchSettings,
    private readonly meter: WorkMeter,
  ) {
    this.scorer = scorerOf(settings.measure, units.total);
    this.lookUp = lookUpIn(index.text, units);
    this.wordScores = new Int32Array(index.dictionary.size).fill(-1);
  }

  /** What a pattern must beat to enter, once the list is full. */
  get worst(): Candidate | undefined {
    return this.list.length < this.settings.top ? undefined : this.list.peek();
  }

  /** The least score that can enter, for a pattern of this size with a part that scores so much. */
  floorFor(size: number, partScore: number): number {
    const { worst } = this;
    // A tie may do for a pattern that is no larger.
    const floor = worst ? worst.score + Number(size > worst.size) : 1;
    return Math.max(floor, this.floorAbove(partScore));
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
    const { worst } = this;
    const candidate = { pattern, score, size, text: formatPattern(this.spell(pattern)) };
    this.meter.spent += WORK_PER_PATTERN + size;
    if (worst && compare(candidate, worst) >= 0) return;
    if (this.settings.productive && !this.beatsItsParts(pattern, score)) return;
    if (worst) this.list.pop();
    this.list.push(candidate);
  }

  best(): MinedPattern<Word>[] {
    return this.list.data.toSorted(compare).map(({ pattern, text, score }) => {
      const { positive, negative } = tally(
        this.lookUp(pattern, this.settings.gap).units,
        this.units.sides,
      );
      return { text, ...this.spell(pattern), score, positives: positive, negatives: negative };
    });
  }

  /** The least score that beats a part's. */
  private floorAbove(partScore: number): number {
    const { productive, margin } = this.settings;
    return productive ? Math.floor(((100 + margin) * partScore) / 100) + 1 : 1;
  }

  /**
   * Tries the nearest parts first, since they are the likeliest to score as well. There can be
   * exponentially many, so each is charged for, and the pattern is refused if the budget ends.
   */
  private beatsItsParts(pattern: IdPattern, score: number): boolean {
    const { partScores } = this;
    const parts = new Map([['', pattern]]);
    for (const whole of parts.values()) {
      for (const part of nearestParts(whole, this.settings.words)) {
        const key = `${part.tags}#${part.phrases.join('~')}`;
        if (parts.has(key)) continue;
        if (!this.meter.allows(WORK_PER_PATTERN)) return false;
        const partScore = partScores.get(key) ?? this.evaluate(part);
        if (partScores.size === MOST_REMEMBERED) partScores.clear();
        partScores.set(key, partScore);
        if (score < this.floorAbove(partScore)) return false;
        parts.set(key, part);
      }
    }
    return true;
  }

  private evaluate(pattern: IdPattern): number {
    const { units, work } = this.lookUp(pattern, this.settings.gap);
    this.meter.spent += work;
    const { positive, negative } = tally(units, this.units.weights);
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

/** The total order of results: negative when `a` comes first. */
function compare(a: Candidate, b: Candidate): number {
  return (
    b.score - a.score ||
    a.size - b.size ||
    a.pattern.phrases.length - b.pattern.phrases.length ||
    a.pattern.tags.length - b.pattern.tags.length ||
    (a.text < b.text ? -1 : Number(a.text > b.text))
  );
}

/** One step away: a tag dropped, two phrases joined, or a phrase trimmed by a word. */
function* nearestParts({ tags, phrases }: IdPattern, mostWords: number): Generator<IdPattern> {
  for (const i of tags.keys()) yield { tags: tags.toSpliced(i, 1), phrases };
  for (const [i, phrase] of phrases.entries()) {
    const next = phrases[i + 1];
    if (next && phrase.length + next.length <= mostWords) {
      yield { tags, phrases: phrases.toSpliced(i, 2, [...phrase, ...next]) };
    }
    if (phrase.length > 1) {
      yield { tags, phrases: phrases.with(i, phrase.slice(1)) };
      yield { tags, phrases: phrases.with(i, phrase.slice(0, -1)) };
    } else if (phrases.length > 1) {
      yield { tags, phrases: phrases.toSpliced(i, 1) };
    }
  }
}
