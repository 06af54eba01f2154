// Hsieh et al., "A Dual Coordinate Descent Method for Large-scale Linear SVM" (2008), algorithm 1.
import { addTo, dot, sumOfSquares, type Vector } from './vector.js';

export interface Shape {
  readonly labels: number;
  readonly features: number;
}

export interface Sample {
  /** No longer than 1. */
  readonly vector: Vector;
  readonly label: number;
  /** What a mistake on it costs: the C of the paper. */
  readonly cost: number;
}

/** The square of the constant feature. It is small, as the features of a text are. */
export const BIAS_SQUARED = 0.1;
const TOLERANCE = 0.05;
const MOST_PASSES = 100;
/** With this many of every label, the labels' sizes are half believed. */
const MANY_SAMPLES = 100;

/**
 * Separates one label from the rest: minimises ½‖w‖² + Σ cost · max(0, 1 − y · score)².
 * Gives a weight for each feature and then the bias, and each sample's share in them.
 */
export function trainSvm(
  samples: readonly Sample[],
  positive: number,
  features: number,
  tolerance = TOLERANCE,
): { weights: Float32Array; duals: Float64Array } {
  const weights = new Float32Array(features + 1);
  const duals = new Float64Array(samples.length);
  const order = Int32Array.from(samples.keys());
  const shuffle = createShuffle();
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > tolerance; pass++) {
    worst = 0;
    shuffle(order);
    for (const i of order) {
      const { vector, label, cost } = samples[i];
      const sign = label === positive ? 1 : -1;
      const diagonal = 0.5 / cost;
      const gradient = sign * scoreOf(weights, vector) - 1 + diagonal * duals[i];
      const step = Math.max(-duals[i], -gradient / (1 + BIAS_SQUARED + diagonal));
      if (step === 0) continue;
      worst = Math.max(worst, Math.abs(gradient));
      duals[i] += step;
      addTo(weights, vector, sign * step);
      weights[features] += sign * step * BIAS_SQUARED;
    }
  }
  return { weights, duals };
}

/**
 * Trains, then moves the bias so that new texts, of every label alike, score 0 on average. The
 * SVM's own bias suits the texts it was shown: when they are few, it merely counts them, and
 * outweighs all that a new text says. A sample stands in for a new text, less its own share.
 * With many samples of every label, the bias stays.
 */
export function trainCentred(
  samples: readonly Sample[],
  positive: number,
  shape: Shape,
): Float32Array {
  const { weights, duals } = trainSvm(samples, positive, shape.features);
  const costs = new Float64Array(shape.labels);
  for (const { label, cost } of samples) costs[label] += cost;
  let mean = 0;
  for (const [i, { vector, label, cost }] of samples.entries()) {
    const own = duals[i] && duals[i] * (vector.values ? sumOfSquares(vector.values) : 1);
    mean += ((dot(weights, vector) - (label === positive ? own : -own)) * cost) / costs[label];
  }
  const trust = trustIn(Math.min(...costs));
  weights[shape.features] = trust * weights[shape.features] - ((1 - trust) * mean) / shape.labels;
  return weights;
}

/** From 0 to 1: how far to believe what the labels' sizes suggest, if the least has this many. */
export function trustIn(fewest: number): number {
  return fewest ** 2 / (fewest ** 2 + MANY_SAMPLES ** 2);
}

export function scoreOf(weights: Float32Array, vector: Vector): number {
  return dot(weights, vector) + weights[weights.length - 1];
}

/** Fisher–Yates with a fixed seed, so that the same teachers always give the same model. */
function createShuffle(): (order: Int32Array) => void {
  let state = 1;
  return (order: Int32Array): void => {
    for (let i = order.length - 1; i > 0; i--) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const j = Math.floor((state / 2 ** 32) * (i + 1));
      const last = order[i];
      order[i] = order[j];
      order[j] = last;
    }
  };
}
