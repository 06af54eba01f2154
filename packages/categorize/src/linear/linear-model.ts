import { assertIntact } from '../errors.js';
import {
  countLabels,
  indexOfBest,
  type Judgement,
  type Lesson,
  leadOf,
} from '../methods/method.js';
import type { Pause } from '../pause.js';
import { decodeFloats, encodeFloats } from './floats.js';
import { balancedCosts, biasOf, trainSvm } from './svm.js';
import { addTo, dot, dots, type Vector } from './vector.js';

export interface Shape {
  readonly labels: number;
  readonly features: number;
}

interface Texts {
  readonly vectors: readonly Vector[];
  readonly features: number;
  /** The squared length of the part of a vector that other texts hardly share. */
  readonly ownSquare: number;
}

export interface SavedLinearModel {
  readonly weights: string[];
  readonly centroids: string[];
}

/** A linear classifier over any features. */
export class LinearModel {
  /** For each label, a weight for each feature and then the bias. */
  readonly weights: readonly Float32Array[];
  /** For each label, the mean of its teachers. */
  readonly centroids: readonly Float32Array[];

  constructor(weights: readonly Float32Array[], centroids: readonly Float32Array[]) {
    this.weights = weights;
    this.centroids = centroids;
  }

  static async learn(
    { labelCount, teachers }: Lesson,
    { vectors, features, ownSquare }: Texts,
    pause: Pause,
  ): Promise<LinearModel> {
    const counts = countLabels(teachers, labelCount);
    const costs = balancedCosts(counts, ownSquare);
    const samples = teachers.map(({ text, label }) => ({
      vector: vectors[text],
      label,
      cost: costs[label],
    }));
    const centroids = counts.map(() => new Float32Array(features));
    for (const { vector, label } of samples) addTo(centroids[label], vector, 1 / counts[label]);
    const weights: Float32Array[] = [];
    while (weights.length < labelCount) {
      await pause();
      weights.push(trainSvm(samples, weights.length, features));
    }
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
    // A text that says nothing still has a best label, by the bias alone.
    const unbiased = dots(this.weights, vector);
    const scores = unbiased.map((score, label) => score + biasOf(this.weights[label]));
    const best = indexOfBest(scores);
    const lead = Math.min(leadOf(scores, best), leadOf(unbiased, best));
    return { scores, best, lead, likeness: dot(this.centroids[best], vector) };
  }

  toJSON(): SavedLinearModel {
    return {
      weights: this.weights.map(encodeFloats),
      centroids: this.centroids.map(encodeFloats),
    };
  }
}
