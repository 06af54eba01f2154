import { decodeFloats, encodeFloats } from '../base64.js';
import { assertIntact } from '../errors.js';
import {
  countLabels,
  indexOfBest,
  type Judgement,
  type Lesson,
  leadOf,
} from '../methods/method.js';
import type { Pause } from '../pause.js';
import { scoresOf, selfTrain } from './self-training.js';
import { type Shape, trustIn } from './svm.js';
import { addTo, dot, type Vector } from './vector.js';

export interface SavedLinearModel {
  readonly weights: string[];
  readonly centroids: string[];
}

/** A linear classifier over any features. */
export class LinearModel {
  /** For each label, a weight for each feature and then the bias. */
  readonly weights: readonly Float32Array[];
  /** The mean of each label's teachers alone, since self-training also takes in texts that belong nowhere. */
  readonly #centroids: readonly Float32Array[];

  constructor(weights: readonly Float32Array[], centroids: readonly Float32Array[]) {
    this.weights = weights;
    this.#centroids = centroids;
  }

  static async learn(
    { labelCount: labels, teachers, unlabelled }: Lesson,
    { vectors, features }: { vectors: readonly Vector[]; features: number },
    pause: Pause,
  ): Promise<LinearModel> {
    const counts = countLabels(teachers, labels);
    const fewest = Math.min(...counts);
    const centroids = counts.map(() => new Float32Array(features));
    // How many examples a label was given says little of how common it is, unless all have many.
    const samples = teachers.map(({ text, label }) => ({
      vector: vectors[text],
      label,
      cost: (fewest / counts[label]) ** (1 - trustIn(fewest)),
    }));
    for (const { vector, label } of samples) addTo(centroids[label], vector, 1 / counts[label]);
    const others = unlabelled.map((text) => vectors[text]);
    const weights = await selfTrain(samples, others, { labels, features }, pause);
    return new LinearModel(weights, centroids);
  }

  static fromJSON({ weights, centroids }: SavedLinearModel, shape: Shape): LinearModel {
    assertIntact(weights.length === shape.labels && centroids.length === shape.labels);
    return new LinearModel(
      weights.map((text) => decodeFloats(text, shape.features + 1)),
      centroids.map((text) => decodeFloats(text, shape.features)),
    );
  }

  judge(vector: Vector): Judgement {
    const scores = scoresOf(this.weights, vector);
    const best = indexOfBest(scores);
    // A text that says nothing still has a best label, by the bias alone.
    const unbiased = scores.map((score, label) => score - (this.weights[label].at(-1) ?? 0));
    const lead = Math.min(leadOf(scores, best), leadOf(unbiased, best));
    return { scores, best, lead, likeness: dot(this.#centroids[best], vector) };
  }

  toJSON(): SavedLinearModel {
    return {
      weights: this.weights.map(encodeFloats),
      centroids: this.#centroids.map(encodeFloats),
    };
  }
}
