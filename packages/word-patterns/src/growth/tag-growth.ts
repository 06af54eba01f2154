import type { IndexedText } from '../indexing/indexed-text.js';
import { IntList } from '../indexing/int-list.js';
import { SEPARATOR } from '../indexing/vocabulary.js';
import type { Units } from '../search/labels.js';
import type { Scorer } from '../search/measures.js';
import type { WorkMeter } from '../search/work-meter.js';
import type { Ground, TextMatches } from './matches.js';
import { Stamps } from './stamps.js';

/** Receives the tag sequences that could go with one pattern of words. */
export interface TagJudge {
  readonly mostTags: number;
  /** The score needed with so many tags, given the best score among known parts. */
  floorFor(tagCount: number, partScore: number): number;
  offer(tags: readonly number[], score: number): void;
}

interface TagBranch {
  readonly tag: number;
  readonly positive: number;
}

/**
 * Grows a subsequence of tags over the distinct (unit, context) pairs of a pattern's positive
 * matches. Tags may be any distance apart, so the leftmost placement is the only one to follow: a
 * pair is a unit and a cursor into its context, and takes two slots on a stack.
 */
export class TagGrowth {
  private readonly text: IndexedText;
  private readonly units: Units;
  private readonly meter: WorkMeter;
  private readonly scorer: Scorer;
  private readonly pairs = new IntList();
  private readonly contextStamps: Stamps;
  private readonly tagStamps: Stamps;
  private readonly supports: Int32Array;
  private readonly touched: Int32Array;

  constructor({ text, units, meter }: Ground, scorer: Scorer) {
    const { tags, vocabulary } = text.contexts;
    this.text = text;
    this.units = units;
    this.meter = meter;
    this.scorer = scorer;
    this.contextStamps = new Stamps(tags.length);
    this.tagStamps = new Stamps(vocabulary.size);
    this.supports = new Int32Array(vocabulary.size);
    this.touched = new Int32Array(vocabulary.size);
  }

  grow(matches: TextMatches, partScore: number, judge: TagJudge): void {
    const { pairs, scorer } = this;
    const prefix: number[] = [];
    const supportAfter = (best: number): number =>
      scorer.supportFor(judge.floorFor(prefix.length + 1, best));
    // Tries each tag after the prefix, whose pairs are on the stack from `from` up.
    const descend = (from: number, inherited: number): void => {
      const to = pairs.length;
      for (const { tag, positive } of this.branches(from, to, supportAfter(inherited))) {
        if (!this.meter.allows(to - from)) return;
        prefix.push(tag);
        const floor = judge.floorFor(prefix.length, inherited);
        const score = this.scoreIfAtLeast(floor, positive, prefix, matches);
        if (score > 0) judge.offer([...prefix], score);
        const best = Math.max(inherited, score);
        if (prefix.length < judge.mostTags && positive >= supportAfter(best)) {
          this.project(from, to, tag);
          descend(to, best);
          pairs.length = to;
        }
        prefix.pop();
      }
    };
    this.collectPairs(matches);
    descend(0, partScore);
  }

  /** Most tags are as common among the negatives, so this gives up, with 0, as soon as it can. */
  private scoreIfAtLeast(
    floor: number,
    positive: number,
    tags: readonly number[],
    { places, split, to }: TextMatches,
  ): number {
    const { contexts } = this.text;
    const { unitOf, contextOf, weights } = this.units;
    let checkpoint = 0;
    let negative = 0;
    let counted = -1;
    let i = split;
    for (; i < to; i++) {
      const unit = unitOf[places[i]];
      if (unit === counted || !contexts.contains(contextOf[places[i]], tags)) continue;
      counted = unit;
      negative -= weights[unit];
      if (negative < checkpoint) continue;
      if (this.scorer.score(positive, negative) < floor) break;
      checkpoint = 1.5 * negative;
    }
    this.meter.spent += 2 * (i - split);
    const score = i === to ? this.scorer.score(positive, negative) : 0;
    return score >= floor ? score : 0;
  }

  private collectPairs({ places, from, split }: TextMatches): void {
    const { unitOf, contextOf } = this.units;
    const { pairs } = this;
    const { marks } = this.contextStamps;
    let stamp = this.contextStamps.take(split - from) - 1;
    let unit = -1;
    pairs.length = 0;
    for (let i = from; i < split; i++) {
      if (unitOf[places[i]] !== unit) stamp++;
      unit = unitOf[places[i]];
      const context = contextOf[places[i]];
      if (marks[context] === stamp) continue;
      marks[context] = stamp;
      pairs.push(unit);
      pairs.push(context);
    }
    this.meter.spent += 2 * (split - from);
  }

  private branches(from: number, to: number, support: number): TagBranch[] {
    const { supports, touched } = this;
    const { tags } = this.text.contexts;
    const { weights } = this.units;
    const pairs = this.pairs.items;
    const { marks } = this.tagStamps;
    const firstStamp = this.tagStamps.take(to - from);
    let stamp = firstStamp - 1;
    let touchedCount = 0;
    let work = 0;
    for (let i = from; i < to; i += 2) {
      if (i === from || pairs[i] !== pairs[i - 2]) stamp++;
      for (let at = pairs[i + 1]; tags[at] !== SEPARATOR; at++, work++) {
        const tag = tags[at];
        if (marks[tag] === stamp) continue;
        if (marks[tag] < firstStamp) {
          touched[touchedCount++] = tag;
          supports[tag] = 0;
        }
        marks[tag] = stamp;
        supports[tag] += weights[pairs[i]];
      }
    }
    this.meter.spent += work;
    const branches: TagBranch[] = [];
    for (let i = 0; i < touchedCount; i++) {
      const tag = touched[i];
      if (supports[tag] >= support) branches.push({ tag, positive: supports[tag] });
    }
    return branches;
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
