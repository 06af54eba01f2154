// Online Bayesian logistic regression with an independent Gaussian for each weight, updated by one
// step of an extended Kalman filter. A rare feature learns fast and a common one slowly, and the
// variances tell which links we know least about.
import { remember } from './recent.js';

const MOST_WEIGHTS = 50_000;
/** The least that one outcome counts for, however sure the prediction was. */
const LEAST_CURVATURE = 0.02;

export interface Feature {
  readonly name: string;
  readonly value: number;
  /** The weight, in log-odds, until something has been learnt about it. */
  readonly prior: number;
}

export type Weight = readonly [mean: number, variance: number];

export class Regression {
  readonly weights: Map<string, Weight>;

  constructor(weights: Iterable<readonly [string, Weight]> = []) {
    this.weights = new Map(weights);
  }

  /** The mean and the variance of the log-odds of success. */
  predict(features: readonly Feature[]): Weight {
    let mean = 0;
    let variance = 0;
    for (const { name, value, prior } of features) {
      const weight = this.weights.get(name);
      mean += value * (weight?.[0] ?? prior);
      variance += value * value * (weight?.[1] ?? 1);
    }
    return [mean, variance];
  }

  /** `outcome` is from 0 to 1. */
  learn(features: readonly Feature[], outcome: number): void {
    const [logOdds, spread] = this.predict(features);
    const expected = 1 / (1 + Math.exp(-logOdds));
    const curvature = Math.max(expected * (1 - expected), LEAST_CURVATURE);
    const damping = 1 + curvature * spread;
    for (const { name, value, prior } of features) {
      const [mean, variance] = this.weights.get(name) ?? [prior, 1];
      const gain = (variance * value) / damping;
      const weight: Weight = [
        mean + gain * (outcome - expected),
        variance * (1 - gain * value * curvature),
      ];
      remember(this.weights, name, weight, MOST_WEIGHTS);
    }
  }
}
