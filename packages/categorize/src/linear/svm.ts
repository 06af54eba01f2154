// Hsieh et al., "A Dual Coordinate Descent Method for Large-scale Linear SVM" (2008), algorithm 1.
import { createRandom, shuffle } from './random.js';
import { addTo, dot, squaredLength, type Vector } from './vector.js';

export interface Sample {
  readonly vector: Vector;
  readonly label: number;
  /** What a mistake on it costs: the C of the paper. */
  readonly cost: number;
}

/** The square of the constant feature. It is small, as the features of a text are. */
export const BIAS_SQUARED = 0.1;
const TOLERANCE = 0.05;
const MOST_PASSES = 100;
/** With this many samples of every label, the labels' sizes are half believed. */
const MANY_SAMPLES = 100;

/**
 * Separates one label from the rest: minimises ½‖w‖² + Σ cost · max(0, 1 − y · score)².
 * Gives a weight for each feature and then the bias.
 */
export function trainSvm(
  samples: readonly Sample[],
  positive: number,
  features: number,
  tolerance = TOLERANCE,
): Float32Array {
  const weights = new Float32Array(features + 1);
  const duals = new Float64Array(samples.length);
  const squares = samples.map(({ vector }) => squaredLength(vector) + BIAS_SQUARED);
  const order = Int32Array.from(samples.keys());
  const random = createRandom();
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > tolerance; pass++) {
    worst = 0;
    shuffle(order, random);
    for (const i of order) {
      const { vector, label, cost } = samples[i];
      const sign = label === positive ? 1 : -1;
      const diagonal = 0.5 / cost;
      const gradient = sign * scoreOf(weights, vector) - 1 + diagonal * duals[i];
      const step = Math.max(-duals[i], -gradient / (squares[i] + diagonal));
      if (step === 0) continue;
      worst = Math.max(worst, Math.abs(gradient));
      duals[i] += step;
      addTo(weights, vector, sign * step);
      weights[features] += sign * step * BIAS_SQUARED;
    }
  }
  return weights;
}

export function scoreOf(weights: Float32Array, vector: Vector): number {
  return dot(weights, vector) + biasOf(weights);
}

export function biasOf(weights: Float32Array): number {
  return weights[weights.length - 1];
}

/**
 * For each label, the cost at which its samples together pull on the weights as hard as those of the
 * smallest label do at a cost of 1. How many a label was given says little of how common it is,
 * unless all have many.
 *
 * Costs in inverse proportion would not do. A sample pulls only until the features that it alone has
 * fit it, so with a force of 1 / (ownSquare + 1 / (2 · cost)), which falls far slower than the cost.
 */
export function balancedCosts(counts: readonly number[], ownSquare: number): number[] {
  const fewest = Math.min(...counts);
  const doubt = 1 / (1 + (fewest / MANY_SAMPLES) ** 4);
  return counts.map((count) => 0.5 / ((ownSquare + 0.5) * (count / fewest) ** doubt - ownSquare));
}
