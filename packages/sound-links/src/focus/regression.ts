// Online Bayesian logistic regression with an independent Gaussian for each weight, updated by one
// step of an extended Kalman filter. A rare feature learns fast and a common one slowly, and the
// variances tell which links we know least about.
import { remember } from './remember.js';

const MOST_WEIGHTS = 50_000;
/** The least that one outcome counts for, however sure the prediction was. */
const LEAST_CURVATURE = 0.02;

export interface Feature {
  readonly name: string;
  readonly value: number;
  /** The weight, in log-odds, until something has been learnt about it. */
  readonly prior: number;
}

/** `misses` counts the failures since a link with this feature last succeeded. */
export type Weight = readonly [mean: number, variance: number, misses: number];

interface Prediction {
  /** Of the log-odds of success. */
  readonly mean: number;
  readonly variance: number;
  /** Grows without bound while links like this one keep failing. */
  readonly fatigue: number;
}

export class Regression {
  weights = new Map<string, Weight>();

  predict(features: readonly Feature[]): Prediction {
    const sum = { mean: 0, variance: 0, fatigue: 0 };
    for (const feature of features) {
      const { value } = feature;
      const [mean, variance, misses] = this.#weightOf(feature);
      sum.mean += value * mean;
      sum.variance += value * value * variance;
      sum.fatigue += value * value * Math.log1p(misses);
    }
    return sum;
  }

  /** `outcome` is from 0 to 1. */
  learn(features: readonly Feature[], outcome: number): void {
    const prediction = this.predict(features);
    const expected = 1 / (1 + Math.exp(-prediction.mean));
    const curvature = Math.max(expected * (1 - expected), LEAST_CURVATURE);
    const damping = 1 + curvature * prediction.variance;
    for (const feature of features) {
      const [mean, variance, misses] = this.#weightOf(feature);
      const gain = (variance * feature.value) / damping;
      const weight: Weight = [
        mean + gain * (outcome - expected),
        variance * (1 - gain * feature.value * curvature),
        (misses + 1) * (1 - outcome),
      ];
      remember(this.weights, feature.name, weight, MOST_WEIGHTS);
    }
  }

  #weightOf({ name, prior }: Feature): Weight {
    return this.weights.get(name) ?? [prior, 1, 0];
  }
}
