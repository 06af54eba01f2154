import type { SavedTfIdf } from '@weblode/tfidf';
import { addCentroids, LinearModel, type SavedLinearModel } from '../linear/linear-model.js';
import { Matrix, type Vector } from '../linear/matrix.js';
import { Pool } from '../linear/pool.js';
import { type Prior, selfTrain } from '../linear/self-training.js';
import { samplesOf, trainSvm } from '../linear/svm.js';
import type { Pause } from '../pause.js';
import type { Terms } from '../terms.js';
import {
  type Learned,
  type Learner,
  type Lesson,
  type Method,
  type Model,
  weightiestWords,
} from './method.js';
import { TermCounter, TermSpace } from './term-space.js';

interface Saved extends SavedLinearModel {
  readonly vocabulary: SavedTfIdf;
}

/** Finding neighbours takes quadratic time, and more unlabelled texts than this add little. */
const MOST_UNLABELLED = 4000;

/** A support vector machine on TF-IDF, which starts from guesses about the unlabelled texts. */
export const linear: Method = {
  usesUnlabelled: true,
  usualSharpness: 5,
  createLearner: () => new LinearLearner(),

  restore(saved, _settings, labels): Model {
    const space = new TermSpace((saved as Saved).vocabulary);
    return modelOf(space, LinearModel.fromJSON(saved as Saved, space.terms.length, labels));
  },
};

/** What needs no labels, and so serves every lesson. */
interface Studied {
  readonly space: TermSpace;
  readonly vectors: readonly Vector[];
  /** Null without unlabelled texts. */
  readonly pool: Pool | null;
}

class LinearLearner implements Learner {
  readonly #counter = new TermCounter();
  readonly #isLabelled: boolean[] = [];
  #studied?: Studied;
  #prior?: Prior;

  add(terms: Terms, isLabelled: boolean): void {
    this.#counter.add(terms, isLabelled);
    this.#isLabelled.push(isLabelled);
  }

  async learn(lesson: Lesson, pause: Pause): Promise<Learned> {
    this.#studied ??= await this.#study(pause);
    const { space, vectors, pool } = this.#studied;
    const { labelCount, isRough } = lesson;
    const terms = space.terms.length;
    const samples = samplesOf(lesson, vectors, 1);
    if (pool && !isRough) this.#prior = await selfTrain(pool, samples, labelCount, pause);
    const nothing = new Matrix(0, 0);
    const weights = (this.#prior?.weights ?? nothing).copy(terms + 1, labelCount);
    const likeness = (this.#prior?.likeness ?? nothing).copy(terms, labelCount);
    await trainSvm(weights, samples, pause);
    for (const [label, bonus] of this.#prior?.bonuses.entries() ?? [])
      weights.add(terms, label, bonus);
    const learned = new LinearModel(weights, addCentroids(likeness, samples));
    return {
      toModel: () => modelOf(space, learned),
      judge: (text) => learned.judge(vectors[text]),
    };
  }

  async #study(pause: Pause): Promise<Studied> {
    const { space, vectors } = this.#counter.finish();
    const others = vectors.filter((_, text) => !this.#isLabelled[text]);
    const length = Math.min(others.length, MOST_UNLABELLED);
    const sample = Array.from(
      { length },
      (_, i) => others[Math.floor((i * others.length) / length)],
    );
    const pool = length > 0 ? await Pool.study(sample, space.terms.length, pause) : null;
    return { space, vectors, pool };
  }
}

function modelOf(space: TermSpace, learned: LinearModel): Model {
  return {
    judge: (terms) => learned.judge(space.vectorOf(terms)),
    explain(terms, label, limit) {
      const { indices, values } = space.vectorOf(terms);
      const weights = Array.from(indices, (feature, i): [string, number] => [
        space.terms[feature],
        values[i] * learned.weights.get(feature, label),
      ]);
      return weightiestWords(weights, limit);
    },
    toJSON: (): Saved => ({ vocabulary: space.toJSON(), ...learned.toJSON() }),
  };
}
