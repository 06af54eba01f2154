import type { Pause } from '../pause.js';
import { chancesOf, type Guess, sigmoid } from './chances.js';
import { addCentroids } from './linear-model.js';
import { Matrix, scaleToUnit, type Vector } from './matrix.js';
import { type Pool, THEMES } from './pool.js';
import { type Sample, scoresOf, trainSvm } from './svm.js';

/** What a text's themes weigh beside its words, which have length 1. */
const THEME_WEIGHT = 0.55;
/** A text whose themes have this cosine with those of a label may as well belong as not. */
const DOUBTFUL_COSINE = 0.5;
/** What the two signs of belonging count for, in log-odds. */
const WEIGHT_OF_THEMES = 6;
const WEIGHT_OF_WORDS = 2;
/** Products of texts that are smaller than this are noise. */
const LEAST_PRODUCT = 0.003;

/**
 * Guesses from the examples' words and themes. A text seems to belong if it has the themes of its
 * label, and has more in common with that label's examples than with the rest of the pool.
 */
export async function firstGuess(
  pool: Pool,
  samples: readonly Sample[],
  labels: number,
  pause: Pause,
): Promise<Guess[]> {
  const themed = samples.map((sample) => ({ ...sample, vector: pool.themesOf(sample.vector) }));
  const joined = samples.map((sample, i) => ({
    ...sample,
    vector: join(pool, sample.vector, themed[i].vector),
  }));
  const weights = new Matrix(pool.terms + THEMES + 1, labels);
  await trainSvm(weights, joined, pause);
  const scores = pool.texts.map((words, i) => scoresOf(weights, join(pool, words, pool.themes[i])));

  const usualWords = addCentroids(new Matrix(pool.terms, labels), samples);
  const usualThemes = Matrix.ofColumns(
    addCentroids(new Matrix(THEMES, labels), themed).columns().map(scaleToUnit),
  );
  return chancesOf(scores).map((chances, text) => {
    const products = usualWords.dots(pool.texts[text]);
    const cosines = usualThemes.dots(pool.themes[text]);
    let logOdds = 0;
    for (let label = 0; label < labels; label++) {
      const ratio = (products[label] + LEAST_PRODUCT) / (pool.commonness[text] + LEAST_PRODUCT);
      const byThemes = WEIGHT_OF_THEMES * (cosines[label] - DOUBTFUL_COSINE);
      logOdds += chances[label] * (byThemes + WEIGHT_OF_WORDS * Math.log(ratio));
    }
    return { chances, belonging: sigmoid(logOdds) };
  });
}

function join({ terms, trust }: Pool, words: Vector, themes: Vector): Vector {
  const { length } = words.indices;
  const indices = new Int32Array(length + THEMES);
  const values = new Float32Array(length + THEMES);
  indices.set(words.indices);
  values.set(words.values);
  for (let theme = 0; theme < THEMES; theme++) {
    indices[length + theme] = terms + theme;
    values[length + theme] = trust * THEME_WEIGHT * themes.values[theme];
  }
  return { indices, values };
}
