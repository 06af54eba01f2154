// Hsieh et al., "A Dual Coordinate Descent Method for Large-scale Linear SVM" (2008), algorithm 1.
import { countLabels, type Lesson } from '../methods/method.js';
import type { Pause } from '../pause.js';
import { Matrix, sumOfSquares, type Vector } from './matrix.js';
import { createRandom, shuffle } from './random.js';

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
 * Separates each label from the rest. `weights` has a column for each label, and a row for each
 * feature and then the biases. They are moved, by as little as will do: each column minimises
 * ½‖w − w₀‖² + Σ cost · max(0, 1 − y · score)².
 */
export async function trainSvm(
  weights: Matrix,
  samples: readonly Sample[],
  pause: Pause,
  tolerance = TOLERANCE,
): Promise<void> {
  const duals = new Matrix(samples.length, weights.width);
  const biases = biasesOf(weights);
  const squares = samples.map(({ vector }) => sumOfSquares(vector.values) + BIAS_SQUARED);
  const steps = new Float64Array(weights.width);
  const order = Int32Array.from(samples.keys());
  const random = createRandom();
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > tolerance; pass++) {
    await pause();
    worst = 0;
    shuffle(order, random);
    for (const i of order) {
      const { vector, label, cost } = samples[i];
      const diagonal = 0.5 / cost;
      weights.dots(vector, steps);
      for (let column = 0; column < steps.length; column++) {
        const sign = column === label ? 1 : -1;
        const dual = duals.get(i, column);
        const gradient = sign * (steps[column] + biases[column]) - 1 + diagonal * dual;
        const step = Math.max(-dual, -gradient / (squares[i] + diagonal));
        if (step !== 0) worst = Math.max(worst, Math.abs(gradient));
        duals.add(i, column, step);
        steps[column] = sign * step;
        biases[column] += sign * step * BIAS_SQUARED;
      }
      weights.addToEach(vector, steps);
    }
  }
}

/** Gives each example its vector, and a cost that keeps its label's number of examples from counting. */
export function samplesOf(
  { examples, labelCount }: Lesson,
  vectors: readonly Vector[],
  ownSquare: number,
): Sample[] {
  const costs = balancedCosts(countLabels(examples, labelCount), ownSquare);
  return examples.map(({ text, label }) => ({ vector: vectors[text], label, cost: costs[label] }));
}

export function scoresOf(weights: Matrix, vector: Vector): Float64Array {
  const scores = weights.dots(vector);
  for (let label = 0; label < scores.length; label++)
    scores[label] += weights.get(weights.height - 1, label);
  return scores;
}

export function biasesOf(weights: Matrix): Float32Array {
  return weights.row(weights.height - 1);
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
