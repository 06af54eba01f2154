import type { IndexedText } from '../indexing/indexed-text.js';
import { IntList } from '../indexing/int-list.js';
import { SEPARATOR } from '../indexing/vocabulary.js';
import type { Tally, Units } from '../search/labels.js';
import type { WorkMeter } from '../search/work-meter.js';
import type { TextMatches } from './matches.js';
import { Stamps } from './stamps.js';

/** Receives the tag sequences that could go with one pattern of words. */
export interface TagJudge {
  readonly mostTags: number;
  /** The positive weight needed with so many tags, given the best score among known parts. */
  supportFor(tagCount: number, partScore: number): number;
  /** Returns the score. */
  offer(tags: readonly number[], positive: number, negative: number, partScore: number): number;
}

interface TagBranch extends Tally {
  readonly tag: number;
}

/**
 * Grows a subsequence of tags over the distinct (unit, context) pairs of a pattern's matches.
 * Tags may be any distance apart, so the leftmost placement is the only one to follow: a pair is
 * a unit and a cursor into its context, and takes two places on a stack.
 */
export class TagGrowth {
  private readonly text: IndexedText;
  private readonly units: Units;
  private readonly meter: WorkMeter;
  private readonly pairs = new IntList();
  private readonly contextStamps: Stamps;
  private readonly tagStamps: Stamps;
  private readonly positives: Float64Array;
  private readonly negatives: Float64Array;

  constructor(text: IndexedText, units: Units, meter: WorkMeter) {
    const { tags, vocabulary } = text.contexts;
    this.text = text;
    this.units = units;
    this.meter = meter;
    this.contextStamps = new Stamps(tags.length);
    this.tagStamps = new Stamps(vocabulary.size);
    this.positives = new Float64Array(vocabulary.size);
    this.negatives = new Float64Array(vocabulary.size);
  }

  grow(matches: TextMatches, partScore: number, judge: TagJudge): void {
    this.collectPairs(matches);
    this.descend([], 0, partScore, judge);
  }

  /** Tries each tag after `prefix`, whose pairs are on the stack from `from` up. */
  private descend(prefix: number[], from: number, partScore: number, judge: TagJudge): void {
    const to = this.pairs.length;
    const support = judge.supportFor(prefix.length + 1, partScore);
    for (const { tag, positive, negative } of this.branches(from, to, support)) {
      const tags = [...prefix, tag];
      const best = Math.max(partScore, judge.offer(tags, positive, negative, partScore));
      if (tags.length === judge.mostTags) continue;
      if (positive < judge.supportFor(tags.length + 1, best)) continue;
      if (!this.meter.allows(to - from)) return;
      this.project(from, to, tag);
      this.descend(tags, to, best, judge);
      this.pairs.length = to;
    }
  }

  private collectPairs({ positions, from, to }: TextMatches): void {
    const { segmentAt, contextOf } = this.text;
    const { unitAt } = this.units;
    const { pairs } = this;
    const { marks } = this.contextStamps;
    let stamp = this.contextStamps.take(to - from) - 1;
    let unit = -1;
    pairs.length = 0;
    for (let i = from; i < to; i++) {
      if (unitAt[positions[i]] !== unit) stamp++;
      unit = unitAt[positions[i]];
      const context = contextOf[segmentAt[positions[i]]];
      if (marks[context] === stamp) continue;
      marks[context] = stamp;
      pairs.push(unit);
      pairs.push(context);
    }
    this.meter.spent += 2 * (to - from);
  }

  private branches(from: number, to: number, support: number): TagBranch[] {
    const { positives, negatives } = this;
    const { tags } = this.text.contexts;
    const pairs = this.pairs.items;
    const { marks } = this.tagStamps;
    const firstStamp = this.tagStamps.take(to - from);
    const touched: number[] = [];
    let stamp = firstStamp - 1;
    let work = 0;
    for (let i = from; i < to; i += 2) {
      if (i === from || pairs[i] !== pairs[i - 2]) stamp++;
      const weight = this.units.weights[pairs[i]];
      for (let at = pairs[i + 1]; tags[at] !== SEPARATOR; at++, work++) {
        const tag = tags[at];
        if (marks[tag] === stamp) continue;
        if (marks[tag] < firstStamp) {
          touched.push(tag);
          positives[tag] = 0;
          negatives[tag] = 0;
        }
        marks[tag] = stamp;
        if (weight > 0) positives[tag] += weight;
        else negatives[tag] -= weight;
      }
    }
    this.meter.spent += work;
    return touched
      .filter((tag) => positives[tag] >= support)
      .map((tag) => ({ tag, positive: positives[tag], negative: negatives[tag] }));
  }

  /** Pushes the pairs that have the tag, with their cursors moved past it. */
  private project(from: number, to: number, tag: number): void {
    const { tags } = this.text.contexts;
    const { pairs } = this;
    for (let i = from; i < to; i += 2) {
      let at = pairs.items[i + 1];
      while (tags[at] !== tag && tags[at] !== SEPARATOR) at++;
      if (tags[at] === SEPARATOR || tags[at + 1] === SEPARATOR) continue;
      pairs.push(pairs.items[i]);
      pairs.push(at + 1);
    }
  }
}
