import type { Pause } from '../pause.js';
import { embed } from './embedding.js';
import { denseVector, Matrix, scaleToUnit, sumOfSquares, type Vector } from './matrix.js';
import { Ridge } from './ridge.js';

export const THEMES = 32;
const PASSES = 2;
/** With this few texts they are half trusted, as neighbours among a handful are mostly chance. */
const FEW_TEXTS = 40;

/**
 * The unlabelled texts, and what can be learned from them without labels, which so cannot skew it.
 * A text's themes are its place among them, estimated from its words. Two texts on one subject share
 * themes even if they share no word.
 */
export class Pool {
  readonly texts: readonly Vector[];
  readonly terms: number;
  /** From 0 to 1. */
  readonly trust: number;
  /** Of each text. */
  readonly themes: readonly Vector[];
  /** Of each text: its mean product with the others. */
  readonly commonness: readonly number[];
  /** A row for each term, and a column for each theme. */
  readonly #loadings: Matrix;

  private constructor(texts: readonly Vector[], loadings: Matrix) {
    this.#loadings = loadings;
    this.texts = texts;
    this.terms = loadings.height;
    this.trust = 1 / (1 + (FEW_TEXTS / texts.length) ** 2);
    this.themes = texts.map((words) => this.themesOf(words));
    const sum = new Matrix(this.terms, 1);
    for (const words of texts) sum.addTo(words, 0, 1);
    this.commonness = texts.map(
      (words) => (sum.dot(words, 0) - sumOfSquares(words.values)) / texts.length,
    );
  }

  /** Takes time in proportion to the square of the number of texts, of which there must be some. */
  static async study(texts: readonly Vector[], terms: number, pause: Pause): Promise<Pool> {
    const ridge = new Ridge(texts, terms, THEMES);
    await ridge.fit(await embed(texts, THEMES, pause), PASSES, pause);
    return new Pool(texts, ridge.weights);
  }

  /** Of length 1, or 0 for a text that has no word in common with the pool. */
  themesOf(words: Vector): Vector {
    return denseVector(scaleToUnit(new Float32Array(this.#loadings.dots(words))));
  }
}
