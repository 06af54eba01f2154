// Temperature scaling: Guo et al., "On Calibration of Modern Neural Networks" (2017).
import type { Trial } from './folds.js';
import { indexOfBest, type Judgement } from './methods/method.js';

export interface Calibration {
  /** Multiplies the scores to make log-odds. */
  readonly sharpness: number;
  /** A text that is less like its category's teachers than this loses confidence. */
  readonly leastLikeness: number;
}

/** Tried on either side of the usual sharpness, as natural logarithms. */
const ADJUSTMENTS = Array.from({ length: 61 }, (_, i) => (i - 30) / 10);
/** The spread of a normal prior on the adjustment, which rules when trials are few. */
const PRIOR_SPREAD = 0.5;
const SHARE_OF_USUAL_LIKENESS = 0.5;
/** Unrelated texts are about this alike by chance. */
const CHANCE_LIKENESS = 0.03;

/** Fits confidences to how teachers fared when they were held out. */
export function calibrate(trials: readonly Trial[], usualSharpness: number): Calibration {
  const posteriors = ADJUSTMENTS.map((adjustment) => {
    const sharpness = usualSharpness * Math.exp(adjustment);
    return trials.reduce(
      (sum, trial) => sum + logProbability(trial, trial.teacher.label, sharpness),
      -((adjustment / PRIOR_SPREAD) ** 2) / 2,
    );
  });
  const likenesses = trials.map(({ likeness }) => likeness).sort((a, b) => a - b);
  const median = likenesses[likenesses.length >> 1] ?? 0;
  return {
    sharpness: usualSharpness * Math.exp(ADJUSTMENTS[indexOfBest(posteriors)]),
    leastLikeness: Math.max(CHANCE_LIKENESS, SHARE_OF_USUAL_LIKENESS * median),
  };
}

/**
 * The probability of the best label if the text belongs to one, times how much it seems to. The
 * first alone would never fall below a half for two labels, however foreign the text.
 */
export function confidenceOf(judgement: Judgement, calibration: Calibration): number {
  const probability = Math.exp(logProbability(judgement, judgement.best, calibration.sharpness));
  return probability * Math.max(0, Math.min(1, judgement.likeness / calibration.leastLikeness));
}

function logProbability({ scores, best }: Judgement, label: number, sharpness: number): number {
  let total = 0;
  for (const score of scores) total += Math.exp(sharpness * (score - scores[best]));
  return sharpness * (scores[label] - scores[best]) - Math.log(total);
}
