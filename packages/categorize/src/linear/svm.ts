// Hsieh et al., "A Dual Coordinate Descent Method for Large-scale Linear SVM" (2008), algorithm 1.
import { addTo, dot, type Vector } from './vector.js';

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

/**
 * Separates one label from the rest: minimises ½‖w‖² + Σ cost · max(0, 1 − y · score)².
 * Returns a weight for each feature, and then the bias.
 */
export function trainSvm(
  samples: readonly Sample[],
  positive: number,
  features: number,
  tolerance = TOLERANCE,
): Float32Array {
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
  return weights;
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
      [order[i], order[j]] = [order[j], order[i]];
    }
  };
}
