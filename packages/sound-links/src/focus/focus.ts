import { SoundLinksError } from '../errors.js';
import type { Candidate, Visit } from './crawl-shapes.js';
import { featuresOf } from './features.js';
import { type Goal, goalOf } from './goals.js';
import { type Feature, Regression, type Weight } from './regression.js';
import { remember } from './remember.js';

const YIELDS_REMEMBERED = 20_000;
/** How many standard deviations of doubt count in a link's favour. */
const OPTIMISM = 1;
/** Failures that were expected teach a regression nothing, so they must count against a link too. */
const IMPATIENCE = 0.5;
/** The share of turns that go in breadth-first order, so that nothing waits for ever. */
const FAIR_SHARE = 0.1;
/** Its multiples spread evenly, and never fall in step with a crawler that re-ranks at intervals. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Below any log-odds: a link found on a fair turn must not jump a queue ranked on another. */
const FAIR_TURN_SCORE = -1e6;

const FORMAT = 'weblode-focus';
/** Rises when features change their names or meanings. */
const VERSION = 1;

/** All that a focus has learnt. */
interface Learning {
  readonly goal: string;
  readonly lessons: number;
  readonly weights: readonly (readonly [string, Weight])[];
  readonly yields: readonly (readonly [string, number])[];
  readonly found: readonly (readonly [string, number])[];
}

/**
 * Scores links by how likely they are to lead to sound, or to a topic, and learns from each page
 * fetched. It fits the `priority` option of `@weblode/crawler`. Its memory is bounded.
 */
export class Focus {
  readonly memory: { readonly name: string; save(): string; restore(saved: string): void };
  readonly #goal: Goal;
  readonly #model = new Regression();
  #lessons = 0;
  /** Of the recent pages that held anything. */
  #yields = new Map<string, number>();
  /** How many pages each recent find has been on. */
  #found = new Map<string, number>();

  /**
   * Takes `sound`, or the words of a topic.
   *
   * @throws {SoundLinksError} `invalid-option` if there is no word but stop words.
   */
  constructor(focus: string) {
    this.#goal = goalOf(focus);
    const save = (): string => this.#save();
    this.memory = { name: this.#goal.name, save, restore: (saved) => this.#restore(saved) };
  }

  /** Higher is fetched sooner. Scores change with every lesson, so ask again for links that wait. */
  score(candidate: Candidate): number {
    const isFairTurn = (this.#lessons * GOLDEN_RATIO) % 1 > 1 - FAIR_SHARE;
    if (isFairTurn) return FAIR_TURN_SCORE - candidate.depth;
    // A seed, or the target of a redirect, has been chosen already.
    if (candidate.depth === 0 || candidate.trail.redirects) return Number.MAX_SAFE_INTEGER;
    const { mean, variance, fatigue } = this.#model.predict(this.#featuresOf(candidate));
    return mean + OPTIMISM * Math.sqrt(variance) - IMPATIENCE * fatigue;
  }

  learn(visit: Visit): void {
    const { request, outcome, status } = visit;
    // Any other request was spent, and one that only redirects has yielded nothing.
    if (outcome === 'unchanged' || (outcome === 'skipped' && status === undefined)) return;
    const yielded = this.#goal.yieldOf(visit, this.#found);
    if (yielded > 0) remember(this.#yields, request.url, yielded, YIELDS_REMEMBERED);
    if (request.depth > 0) this.#model.learn(this.#featuresOf(request), yielded);
    this.#lessons++;
  }

  #featuresOf(candidate: Candidate): Feature[] {
    return featuresOf(candidate, this.#goal, this.#yields.get(candidate.referrer ?? '') ?? 0);
  }

  #save(): string {
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      goal: this.#goal.name,
      lessons: this.#lessons,
      weights: [...this.#model.weights],
      yields: [...this.#yields],
      found: [...this.#found],
    });
  }

  #restore(saved: string): void {
    const { lessons, weights, yields, found } = loadLearning(saved, this.#goal.name);
    this.#lessons = lessons;
    this.#model.weights = new Map(weights);
    this.#yields = new Map(yields);
    this.#found = new Map(found);
  }
}

/** @throws {SoundLinksError} `malformed` or `newer-format`; `invalid-option` if made for another goal. */
function loadLearning(text: string, goal: string): Learning {
  const saved = parse(text);
  if (saved?.format === FORMAT && saved.version > VERSION) {
    throw new SoundLinksError(
      'newer-format',
      'This focus was saved by a later release. Upgrade Weblode to carry it on.',
    );
  }
  if (saved?.format !== FORMAT || !isIntact(saved)) {
    throw new SoundLinksError('malformed', 'This is not a saved focus, or it is damaged.');
  }
  if (saved.goal === goal) return saved;
  throw new SoundLinksError(
    'invalid-option',
    `This focus was saved for ${saved.goal}, not ${goal}.`,
  );
}

function parse(text: string): (Learning & { format: string; version: number }) | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isIntact({ lessons, weights, yields, found }: Learning): boolean {
  return (
    Number.isInteger(lessons) &&
    [weights, yields, found].every(Array.isArray) &&
    weights.every(
      (entry) => Number.isFinite(entry?.[1]?.[0]) && entry[1][1] >= 0 && entry[1][2] >= 0,
    ) &&
    [...yields, ...found].every((entry) => Number.isFinite(entry?.[1]))
  );
}
