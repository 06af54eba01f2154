// Temperature scaling: Guo et al., "On Calibration of Modern Neural Networks" (2017).
import type { Trial } from './folds.js';
import { indexOfBest, type Judgement } from './methods/method.js';

export interface Calibration {
  /** Multiplies the scores to make log-odds. */
  readonly sharpness: number;
  /** A text that is less like its category's examples than this loses confidence. */
  readonly leastLikeness: number;
  /** So does one whose likeness times lead is under this, by label. A model may have none. */
  readonly leastEvidence?: readonly number[];
}

/** Tried on either side of the usual sharpness, as natural logarithms. */
const ADJUSTMENTS = Array.from({ length: 61 }, (_, i) => (i - 30) / 10);
/** The spread of a normal prior on the adjustment, which rules when trials are few. */
const PRIOR_SPREAD = 0.5;
const SHARE_OF_USUAL_LIKENESS = 0.5;
const SHARE_OF_USUAL_EVIDENCE = 0.6;
/** Few examples tell other topics apart less well, so more is asked: half of this with so many trials. */
const FURTHER_SHARE = 0.3;
const SOME_TRIALS = 80;
/** Unrelated texts in one language are about this alike by chance. */
const CHANCE_LIKENESS = 0.02;
/** With no example to hold out there is no usual likeness, and only a clear one is trusted. */
const CLEAR_LIKENESS = 0.06;

/** Fits confidences to how examples fared when they were held out. */
export function calibrate(trials: readonly Trial[], usualSharpness: number): Calibration {
  const posteriors = ADJUSTMENTS.map((adjustment) => {
    const sharpness = usualSharpness * Math.exp(adjustment);
    return trials.reduce(
      (sum, trial) => sum + logProbability(trial, trial.example.label, sharpness),
      -((adjustment / PRIOR_SPREAD) ** 2) / 2,
    );
  });
  const right = trials.filter(({ example, best }) => best === example.label);
  const share = SHARE_OF_USUAL_EVIDENCE + FURTHER_SHARE / (1 + (trials.length / SOME_TRIALS) ** 2);
  return {
    sharpness: usualSharpness * Math.exp(ADJUSTMENTS[indexOfBest(posteriors)]),
    leastLikeness: Math.max(
      right.length > 0 ? CHANCE_LIKENESS : CLEAR_LIKENESS,
      SHARE_OF_USUAL_LIKENESS * median(trials.map(({ likeness }) => likeness)),
    ),
    leastEvidence: Array.from(trials[0]?.scores ?? [], (_, label) => {
      const usual = usualEvidence(right);
      const own = usualEvidence(right.filter(({ best }) => best === label)) || usual;
      // A varied label's texts give less than a narrow one's, but its own trials may be few.
      return share * Math.sqrt(usual * own);
    }),
  };
}

function usualEvidence(trials: readonly Trial[]): number {
  return median(trials.map(({ likeness, lead }) => Math.max(0, likeness) * lead));
}

/**
 * The probability of the best label if the text belongs to one, but no more than it seems to. The
 * first alone would never fall below a half for two labels, however foreign the text. A text on
 * another topic shares common words with the examples, but with those of every label alike.
 */
export function confidenceOf(judgement: Judgement, calibration: Calibration): number {
  const { scores, best, likeness, lead } = judgement;
  const { sharpness, leastLikeness } = calibration;
  const leastEvidence = calibration.leastEvidence?.[best];
  const probability = Math.exp(logProbability(judgement, best, sharpness));
  const ifLike = probability * Math.max(0, Math.min(1, likeness / leastLikeness));
  if (!leastEvidence) return ifLike;
  // A text as like as usual, but with no lead, may as well be of any label as of none.
  const torn = steeply((SHARE_OF_USUAL_LIKENESS * likeness) / leastLikeness) / (scores.length + 1);
  return Math.min(ifLike, Math.max(torn, steeply((likeness * lead) / leastEvidence)));
}

function steeply(share: number): number {
  return Math.max(0, Math.min(1, share)) ** 2;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

function logProbability({ scores, best }: Judgement, label: number, sharpness: number): number {
  let total = 0;
  for (const score of scores) total += Math.exp(sharpness * (score - scores[best]));
  return sharpness * (scores[label] - scores[best]) - Math.log(total);
}
