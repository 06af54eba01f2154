import type { Pause } from '../pause.js';
import type { Settings } from '../settings.js';
import type { Terms } from '../terms.js';

/** A word that spoke for the category, or the example that the text is most like. */
export type Reason =
  | { readonly word: string; readonly weight: number }
  | { readonly teacher: string; readonly similarity: number };

/** Texts and labels are numbered from 0, in the order they were met. */
export interface LabelledExample {
  readonly id: string;
  readonly text: number;
  readonly label: number;
}

export interface Lesson {
  readonly labelCount: number;
  readonly examples: readonly LabelledExample[];
  /** Only the scale of the scores is wanted, so what the last lesson found costly may be reused. */
  readonly isRough?: boolean;
}

export interface Judgement {
  /** One for each label. Higher is likelier, on a scale that is the method's own. */
  readonly scores: Float64Array;
  readonly best: number;
  /** How like the best label's examples the text is, up to 1, whatever the other labels. */
  readonly likeness: number;
  /** How far the text's own words put the best label above the average one. */
  readonly lead: number;
}

export interface Model {
  judge(terms: Terms): Judgement;
  explain(terms: Terms, label: number, limit: number): Reason[];
  toJSON(): unknown;
}

export interface Learned {
  toModel(): Model;
  /** Judges a text that the learner holds. */
  judge(text: number): Judgement;
}

/** Holds texts in compact form, and can then learn any number of lessons from them. */
export interface Learner {
  add(terms: Terms, isLabelled: boolean): void;
  learn(lesson: Lesson, pause: Pause): Promise<Learned>;
}

export interface Method {
  readonly usesUnlabelled: boolean;
  /** What turns its scores into log-odds, unless the examples show otherwise. */
  readonly usualSharpness: number;
  createLearner(settings: Settings): Learner;
  /** May throw anything if `saved` is not what a model's `toJSON` gave. */
  restore(saved: unknown, settings: Settings, labelCount: number): Model;
}

/** The first of the highest. */
export function indexOfBest(scores: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
  return best;
}

export function leadOf(scores: Float64Array, label: number): number {
  return Math.max(0, scores[label] - scores.reduce((sum, score) => sum + score) / scores.length);
}

export function countLabels(items: readonly { label: number }[], labelCount: number): number[] {
  const counts = new Array<number>(labelCount).fill(0);
  for (const { label } of items) counts[label]++;
  return counts;
}

export function weightiestWords(weights: Iterable<[string, number]>, limit: number): Reason[] {
  return Array.from(weights, ([word, weight]) => ({ word, weight }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, limit);
}
