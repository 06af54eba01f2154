import { decodeFloats, encodeFloats } from '../base64.js';
import { assertIntact } from '../errors.js';
import { indexOfBest, type Judgement, type Lesson } from '../methods/method.js';
import type { Pause } from '../pause.js';
import { type Shape, scoresOf, selfTrain } from './self-training.js';
import type { Sample } from './svm.js';
import { addTo, dot, sumOfSquares, type Vector } from './vector.js';

export interface SavedLinearModel {
  readonly weights: string[];
  readonly centroids: string[];
}

/** A linear classifier over any features. */
export class LinearModel {
  /** For each label, a weight for each feature and then the bias. */
  readonly weights: readonly Float32Array[];
  /** Of the teachers alone, since self-training also takes in texts that belong nowhere. */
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
    const samples = teachers.map(({ text, label }) => ({ vector: vectors[text], label, cost: 1 }));
    const others = unlabelled.map((text) => vectors[text]);
    const weights = await selfTrain(samples, others, { labels, features }, pause);
    return new LinearModel(weights, centroidsOf(samples, { labels, features }));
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
    return { scores, best, likeness: dot(this.#centroids[best], vector) };
  }

  toJSON(): SavedLinearModel {
    return {
      weights: this.weights.map(encodeFloats),
      centroids: this.#centroids.map(encodeFloats),
    };
  }
}

function centroidsOf(samples: readonly Sample[], { labels, features }: Shape): Float32Array[] {
  const sums = Array.from({ length: labels }, () => new Float32Array(features));
  for (const { vector, label } of samples) addTo(sums[label], vector, 1);
  for (const sum of sums) {
    const length = Math.sqrt(sumOfSquares(sum)) || 1;
    for (let i = 0; i < features; i++) sum[i] /= length;
  }
  return sums;
}
