// Self-training (Yarowsky, 1995), with the surest guesses of each label admitted first.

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
import { type Sample, type Shape, scoreOf, trainCentred, trustIn } from './svm.js';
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

/** The share of each label's guesses that is trusted, round by round. The least sure never are. */
const TRUSTED_SHARES = [0.2, 0.4, 0.6, 0.8];
/**
 * A label's guesses together count as this many teachers. So they matter when teachers are few,
 * fade when they are many, and cannot let a common label swallow a rare one.
 */
const COST_OF_ALL_GUESSES = 12;
const MOST_COST_OF_A_GUESS = 0.3;

/** Learns weights for each label from the teachers, then again with its own best guesses. */
async function selfTrain(
  teachers: readonly Sample[],
  unlabelled: readonly Vector[],
  shape: Shape,
  pause: Pause,
): Promise<Float32Array[]> {
  let weights = await trainEachLabel(teachers, shape, pause);
  for (const share of unlabelled.length > 0 ? TRUSTED_SHARES : []) {
    const guesses = surestGuesses(weights, unlabelled, share);
    weights = await trainEachLabel([...teachers, ...guesses], shape, pause);
  }
  return weights;
}

function scoresOf(weights: readonly Float32Array[], vector: Vector): Float64Array {
  const scores = new Float64Array(weights.length);
  for (let label = 0; label < scores.length; label++)
    scores[label] = scoreOf(weights[label], vector);
  return scores;
}

async function trainEachLabel(
  samples: readonly Sample[],
  shape: Shape,
  pause: Pause,
): Promise<Float32Array[]> {
  const weights: Float32Array[] = [];
  while (weights.length < shape.labels) {
    await pause();
    weights.push(trainCentred(samples, weights.length, shape));
  }
  return weights;
}

function surestGuesses(
  weights: readonly Float32Array[],
  vectors: readonly Vector[],
  share: number,
): Sample[] {
  const byLabel = weights.map((): { vector: Vector; lead: number }[] => []);
  for (const vector of vectors) {
    const scores = scoresOf(weights, vector);
    const best = indexOfBest(scores);
    const [second, first] = scores.sort().slice(-2);
    byLabel[best].push({ vector, lead: first - second });
  }
  return byLabel.flatMap((guesses, label) => {
    const trusted = guesses.sort((a, b) => b.lead - a.lead).slice(0, share * guesses.length);
    const cost = Math.min(MOST_COST_OF_A_GUESS, COST_OF_ALL_GUESSES / trusted.length);
    return trusted.map(({ vector }) => ({ vector, label, cost }));
  });
}
