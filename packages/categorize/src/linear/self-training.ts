// Self-training (Yarowsky, 1995), with soft guesses, and no text's vote counted for itself.
import { countLabels, indexOfBest } from '../methods/method.js';
import type { Pause } from '../pause.js';
import { chancesOf, type Guess, sigmoid } from './chances.js';
import { firstGuess } from './first-guess.js';
import { Matrix, meanOf } from './matrix.js';
import type { Pool } from './pool.js';
import { Ridge } from './ridge.js';
import { type Sample, scoresOf, trainSvm } from './svm.js';

/** What the unlabelled texts add to a model. A matrix has a row for each term and a column for each label. */
export interface Prior {
  readonly weights: Matrix;
  readonly likeness: Matrix;
  /** For each label, what to add to its score once the examples have had their say. */
  readonly bonuses: readonly number[];
}

/** The SVM aims at -1 and 1, which lie this far apart. */
const MARGIN = 2;
/** A label's odds grow, and the weight of each of its texts falls, with this power of its share. */
const WEIGHT_OF_SHARE = 0.4;
/** What the log of a large label's size adds to its score. It is halved with this many examples. */
const BONUS = 0.7;
const SOME_EXAMPLES = 8;
/** It is halved too if only this share of the texts seem to belong. */
const HARDLY_ANY = 0.33;
/** In likeness, belonging to any label counts this many times as much as belonging to the best. */
const WEIGHT_OF_BELONGING = 3.5;
/** Turn such a likeness into log-odds, and into the scale of a product of texts. */
const SHARPNESS = 1.5;
const LIKENESS_SCALE = 0.125;
/** Belonging is measured from a point this far from an even chance towards the pool's mean. */
const RELATIVE = 0.75;
/** If fewer of the texts than this seem to belong, the best of them need not either. */
const FEW_BELONG = 0.42;

/**
 * Fits the words of the unlabelled texts to guesses about them, and guesses again from the fit as
 * the examples correct it. Beside the labels, it so learns the words of texts that have none of them.
 */
export async function selfTrain(
  pool: Pool,
  samples: readonly Sample[],
  labels: number,
  pause: Pause,
): Promise<Prior> {
  let guesses = await firstGuess(pool, samples, labels, pause);
  const covered = meanOf(guesses.map(({ belonging }) => belonging));
  // The last column is for belonging.
  const ridge = new Ridge(pool.texts, pool.terms, labels + 1);
  const counts = countLabels(samples, labels);
  const rounds = roundsFor(Math.min(...counts), pool.texts.length);
  for (let round = 1; round < rounds; round++) {
    await ridge.fit(targetsOf(guesses, covered, 0), round === 1 ? 2 : 1, pause);
    const weights = ridge.weights.copy(pool.terms + 1, labels);
    await trainSvm(weights, samples, pause);
    guesses = guessAgain(pool, ridge, weights, sharesOf(guesses));
  }
  await ridge.fit(targetsOf(guesses, covered, Math.max(0, FEW_BELONG - covered)), 2, pause);

  const likeness = new Matrix(pool.terms, labels);
  for (let term = 0; term < pool.terms; term++) {
    const belonging = WEIGHT_OF_BELONGING * ridge.weights.get(term, labels);
    for (let label = 0; label < labels; label++) {
      const own = ridge.weights.get(term, label);
      likeness.add(term, label, pool.trust * LIKENESS_SCALE * (own + belonging));
    }
  }
  // A large category is often varied too, so that a few examples miss much of it.
  // Where few texts belong, size only tells which label the others fell to.
  const belief = pool.trust / (1 + (HARDLY_ANY / covered) ** 8);
  const bonuses = sharesOf(guesses).map((share, label) => {
    const missed = belief / (1 + (counts[label] / SOME_EXAMPLES) ** 2);
    return BONUS * missed * Math.max(0, Math.log(share * labels));
  });
  return { weights: ridge.weights, likeness, bonuses };
}

/**
 * Each round builds on the errors of the last, of which a few examples make many, and after many
 * examples there is little to gain. Only a small pool cannot outweigh the examples anyway.
 */
function roundsFor(fewestExamples: number, texts: number): number {
  return texts < 50 || (fewestExamples > 5 && fewestExamples < 50) ? 5 : 2;
}

/** Of the texts, by label. None is 0. */
function sharesOf(guesses: readonly Guess[]): number[] {
  const counts = Array.from(guesses[0].chances, () => 1);
  for (const { chances } of guesses) {
    for (let label = 0; label < counts.length; label++) counts[label] += chances[label];
  }
  return counts.map((count) => count / guesses.length);
}

/**
 * How each text differs from the rest, as only the examples may say which label is the usual one.
 * A small label's texts count for more, and all count for less if few are `covered` by any label.
 */
function targetsOf(guesses: readonly Guess[], covered: number, doubt: number): Matrix {
  const shares = sharesOf(guesses);
  const labels = shares.length;
  const factors = shares.map((share) => (MARGIN * covered) / (share * labels) ** WEIGHT_OF_SHARE);
  const targets = new Matrix(guesses.length, labels + 1);
  for (const [text, { chances }] of guesses.entries()) {
    for (let label = 0; label < labels; label++) {
      targets.add(text, label, factors[label] * chances[label]);
    }
  }
  targets.centre();
  const usual = 0.5 + RELATIVE * (meanOf(guesses.map(({ belonging }) => belonging)) - 0.5) + doubt;
  for (const [text, { belonging }] of guesses.entries()) {
    targets.add(text, labels, MARGIN * (belonging - usual));
  }
  return targets;
}

/** Judges each text by what the others taught. With its own echo, every guess would confirm itself. */
function guessAgain({ texts }: Pool, ridge: Ridge, weights: Matrix, shares: number[]): Guess[] {
  const labels = shares.length;
  const scores = texts.map((words, text) => {
    const row = scoresOf(weights, words);
    for (let label = 0; label < labels; label++) row[label] -= ridge.echoOf(text, label);
    return row;
  });
  const favour = shares.map((share) => share ** WEIGHT_OF_SHARE);
  return chancesOf(scores, favour).map((chances, text) => {
    const fitOf = (column: number): number =>
      ridge.weights.dot(texts[text], column) - ridge.echoOf(text, column);
    const likeness = fitOf(indexOfBest(chances)) + WEIGHT_OF_BELONGING * fitOf(labels);
    return { chances, belonging: sigmoid(SHARPNESS * likeness) };
  });
}
