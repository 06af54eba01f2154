// Self-training (Yarowsky, 1995), with the surest guesses of each label admitted first.
import { indexOfBest } from '../methods/method.js';
import type { Pause } from '../pause.js';
import { type Sample, type Shape, scoreOf, trainCentred } from './svm.js';
import type { Vector } from './vector.js';

/** The share of each label's guesses that is trusted, round by round. The least sure never are. */
const TRUSTED_SHARES = [0.2, 0.4, 0.6, 0.8];
/**
 * A label's guesses together count as this many teachers. So they matter when teachers are few,
 * fade when they are many, and cannot let a common label swallow a rare one.
 */
const COST_OF_ALL_GUESSES = 12;
const MOST_COST_OF_A_GUESS = 0.3;

/** Learns weights for each label from the teachers, then again with its own best guesses. */
export async function selfTrain(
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

export function scoresOf(weights: readonly Float32Array[], vector: Vector): Float64Array {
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
