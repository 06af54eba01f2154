import { indexOfBest } from '../methods/method.js';
import { meanOf, sumOfSquares } from './matrix.js';

/** About one unlabelled text. */
export interface Guess {
  /** Of each label, if it has one of them. */
  readonly chances: Float64Array;
  /** The chance that it has one of them. */
  readonly belonging: number;
}

/** Turns scores, in units of their spread, into log-odds. */
const SHARPNESS = 4;
/** Texts that all score alike have a spread of mere rounding errors. */
const LEAST_SPREAD = 1e-4;

/** Turns each text's scores into chances, in place. A label's `favour` multiplies its odds. */
export function chancesOf(scores: Float64Array[], favour: readonly number[] = []): Float64Array[] {
  const sharpness = SHARPNESS / Math.max(LEAST_SPREAD, spreadOf(scores));
  for (const row of scores) {
    const highest = row[indexOfBest(row)];
    let total = 0;
    for (let label = 0; label < row.length; label++) {
      row[label] = (favour[label] ?? 1) * Math.exp(sharpness * (row[label] - highest));
      total += row[label];
    }
    for (let label = 0; label < row.length; label++) row[label] /= total;
  }
  return scores;
}

/** The standard deviation of scores, once each text's mean and each label's mean are taken out. */
function spreadOf(scores: readonly Float64Array[]): number {
  const means = new Float64Array(scores[0].length);
  let squares = 0;
  for (const row of scores) {
    const mean = meanOf(row);
    for (let label = 0; label < row.length; label++) {
      means[label] += (row[label] - mean) / scores.length;
      squares += (row[label] - mean) ** 2 / scores.length;
    }
  }
  return Math.sqrt(Math.max(0, squares - sumOfSquares(means)) / means.length);
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
