import type { Pause } from '../pause.js';
import type { LinearModel } from './linear-model.js';
import { biasOf } from './svm.js';
import { addTo, dots, sumOfSquares, type Vector } from './vector.js';

/** For each label, a number for each text. */
type Table = Float64Array[];

interface Guessing {
  readonly texts: readonly Vector[];
  /** How many of the features, from the first, are words. */
  readonly terms: number;
  /** How many teachers the smallest label has. */
  readonly fewest: number;
}

/** What the guesses count for at most. It is halved with this many teachers, or a handful of texts. */
const MOST_SHARE = 0.8;
const MANY_TEACHERS = 40;
const HANDFUL = 3;
const LEAST_SHARE = 0.05;
/** What the log of a label's size counts for, in spreads. It is halved with this many teachers, or this few texts. */
const WEIGHT_OF_SIZE = 0.45;
const SOME_TEACHERS = 5;
const FEW_TEXTS = 150;
const MOST_ROUNDS = 6;
/** Turns scores, in units of their spread, into log-odds. */
const SHARPNESS = 2;
/** A text adds next to nothing to a label that it is less likely to have than this. */
const LEAST_CHANCE = 0.02;

/**
 * Blends weights with a profile of the words of the unlabelled texts that each label is likely to
 * have. It cannot run away with an error as self-training does: guesses are soft, every profile has
 * the same length however many texts it draws, and each round starts from the given weights again.
 * Only after the last round are the labels that drew more texts favoured.
 */
export async function blendWithGuesses(
  { weights, centroids }: LinearModel,
  { texts, terms, fewest }: Guessing,
  pause: Pause,
): Promise<readonly Float32Array[]> {
  const share = MOST_SHARE / (1 + (fewest / MANY_TEACHERS) ** 2) / (1 + HANDFUL / texts.length);
  // Each further round builds on the errors of the last, of which a few teachers make many.
  // Only where the texts are too few to outweigh them is that harmless.
  const rounds = Math.min(MOST_ROUNDS, Math.max(fewest - 3, Math.ceil(FEW_TEXTS / texts.length)));
  if (share < LEAST_SHARE) return weights;
  const given = leadsOf(weights, texts);
  const spread = spreadOf(given);
  let blended = weights;
  let leads = given;
  for (let round = 0; round < rounds && spread > 0; round++) {
    await pause();
    const profiles = chancesOf(leads, SHARPNESS / spread).map((chances, label) => {
      // The teachers count too, or a label with no texts of its own would take another's.
      const taught = new Float32Array(weights[label].length);
      for (let term = 0; term < terms; term++) taught[term] = fewest * centroids[label][term];
      return profileOf(taught, texts, chances, terms);
    });
    const guessed = leadsOf(profiles, texts);
    const factor = (share * spread) / spreadOf(guessed);
    if (!Number.isFinite(factor)) break;
    leads = given.map((row, label) =>
      row.map((lead, i) => (1 - share) * lead + factor * guessed[label][i]),
    );
    blended = profiles.map((profile, label) => {
      const own = weights[label];
      for (let i = 0; i < own.length; i++) profile[i] = (1 - share) * own[i] + factor * profile[i];
      return profile;
    });
  }
  if (blended === weights) return weights;
  // A large category is often varied too, so that a few teachers miss much of it.
  const trust = 1 / (1 + (fewest / SOME_TEACHERS) ** 4) / (1 + (FEW_TEXTS / texts.length) ** 2);
  const weightOfSize = trust * WEIGHT_OF_SIZE * spread;
  for (const [label, chances] of chancesOf(leads, SHARPNESS / spread).entries()) {
    const size =
      chances.reduce((sum, chance) => sum + chance, 1) / (1 + texts.length / weights.length);
    blended[label][blended[label].length - 1] += weightOfSize * Math.log(size);
  }
  return blended;
}

/** Scores, less each text's mean score. */
function leadsOf(weights: readonly Float32Array[], texts: readonly Vector[]): Table {
  const table = weights.map(() => new Float64Array(texts.length));
  for (let i = 0; i < texts.length; i++) {
    const scores = dots(weights, texts[i]);
    let mean = 0;
    for (let label = 0; label < scores.length; label++) {
      scores[label] += biasOf(weights[label]);
      mean += scores[label] / scores.length;
    }
    for (let label = 0; label < scores.length; label++) table[label][i] = scores[label] - mean;
  }
  return table;
}

/** The standard deviation within a row, pooled over the rows. */
function spreadOf(table: Table): number {
  let variance = 0;
  for (const row of table) {
    const mean = row.reduce((sum, value) => sum + value, 0) / row.length;
    variance += sumOfSquares(row.map((value) => value - mean)) / row.length / table.length;
  }
  return Math.sqrt(variance);
}

/** The softmax of each text's leads. */
function chancesOf(leads: Table, sharpness: number): Table {
  const chances = leads.map((row) => new Float64Array(row.length));
  for (let i = 0; i < leads[0].length; i++) {
    let highest = 0;
    let total = 0;
    for (const row of leads) highest = Math.max(highest, row[i]);
    for (let label = 0; label < leads.length; label++) {
      chances[label][i] = Math.exp(sharpness * (leads[label][i] - highest));
      total += chances[label][i];
    }
    for (const row of chances) row[i] /= total;
  }
  return chances;
}

/**
 * Adds the texts to `profile`, and scales it to length 1 under a root, where many shared words count
 * for more than a few heavy ones.
 */
function profileOf(
  profile: Float32Array,
  texts: readonly Vector[],
  chances: Float64Array,
  terms: number,
): Float32Array {
  for (let i = 0; i < texts.length; i++) {
    if (chances[i] >= LEAST_CHANCE) addTo(profile, texts[i], chances[i]);
  }
  profile.fill(0, terms);
  let total = 0;
  for (let term = 0; term < terms; term++) total += profile[term];
  for (let term = 0; term < terms && total > 0; term++)
    profile[term] = Math.sqrt(profile[term] / total);
  return profile;
}
