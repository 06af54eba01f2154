import type { Pause } from '../pause.js';
import { embed } from './embedding.js';
import { createRandom, shuffle } from './random.js';
import { addToEach, dots, sumOfSquares, type Vector } from './vector.js';

type Words = Required<Vector>;

const THEMES = 32;
/** What a text's themes weigh beside its words, which have length 1. */
const WEIGHT = 0.65;
/** With this few texts they weigh half that, as neighbours among a handful are mostly chance. */
const FEW_TEXTS = 40;
/** How far the fit is held back from learning single texts by heart. */
const RIDGE = 1;
const PASSES = 4;
/** A teacher that has next to nothing in common with the unlabelled texts is not made to seem to. */
const MOST_STRETCH = 3;
const MOST_EMPHASIS = 5;

/**
 * Further features of a text, learned from unlabelled texts: its place among them, estimated from
 * its words. Two texts on one subject share themes even if they share no word. No label has a say
 * in them, so they cannot drift towards one as self-training does. They are linear in the words,
 * so a model over both folds into one over words alone.
 */
export class Themes {
  readonly #terms: number;
  /** For each theme, a weight for each term. */
  readonly #loadings: Float32Array[];
  /** The mean length of the themes of the texts that they were learned from. */
  #usualLength = 0;

  private constructor(terms: number, count: number) {
    this.#terms = terms;
    this.#loadings = Array.from({ length: count }, () => new Float32Array(terms));
  }

  /** Takes time in proportion to the square of the number of texts. */
  static async learn(texts: readonly Words[], terms: number, pause: Pause): Promise<Themes> {
    const themes = new Themes(terms, Math.min(THEMES, texts.length));
    if (texts.length > 0)
      await themes.#fit(texts, await embed(texts, themes.#loadings.length, pause), pause);
    return themes;
  }

  /** The terms, and then the themes. */
  get features(): number {
    return this.#terms + this.#loadings.length;
  }

  extend(words: Words): Words {
    return this.#join(words, dots(this.#loadings, words));
  }

  /** The themes were fitted to other texts, and so are faint in a teacher. This makes up for it. */
  extendTeacher(words: Words): Words {
    const themes = dots(this.#loadings, words);
    const stretch = Math.min(MOST_STRETCH, this.#usualLength / Math.sqrt(sumOfSquares(themes)));
    return this.#join(
      words,
      themes.map((value) => value && value * stretch),
    );
  }

  /**
   * Scales the themes of the mean of some teachers to length 1, in place, so that a text can be as
   * like a varied label as a narrow one. They then outweigh its words, as they should: they are far
   * better at telling a subject that no teacher covers.
   */
  emphasise(centroid: Float32Array): void {
    const themes = centroid.subarray(this.#terms);
    const factor = Math.min(MOST_EMPHASIS, 1 / Math.sqrt(sumOfSquares(themes)));
    for (let theme = 0; theme < themes.length; theme++) themes[theme] *= factor;
  }

  /** Turns weights for extended vectors into weights that give words the same score. Any bias stays last. */
  fold(weights: Float32Array): Float32Array {
    const terms = this.#terms;
    const folded = new Float32Array(weights.length - this.#loadings.length);
    folded.set(weights.subarray(0, terms));
    folded.set(weights.subarray(this.features), terms);
    for (const [theme, loadings] of this.#loadings.entries()) {
      const weight = weights[terms + theme];
      for (let term = 0; term < terms; term++) folded[term] += weight * loadings[term];
    }
    return folded;
  }

  /** Ridge regression from the texts' words to their points, by dual coordinate descent. */
  async #fit(texts: readonly Words[], points: Float32Array[], pause: Pause): Promise<void> {
    const weight = WEIGHT / (1 + (FEW_TEXTS / texts.length) ** 2);
    const duals = points.map(() => new Float32Array(texts.length));
    const steps = new Float64Array(this.#loadings.length);
    const order = Int32Array.from(texts.keys());
    const random = createRandom();
    for (let pass = 0; pass < PASSES; pass++) {
      await pause();
      shuffle(order, random);
      for (const text of order) {
        const themes = dots(this.#loadings, texts[text]);
        const curvature = sumOfSquares(texts[text].values) + RIDGE;
        for (let theme = 0; theme < steps.length; theme++) {
          const shortfall = weight * points[theme][text] - themes[theme];
          steps[theme] = (shortfall - RIDGE * duals[theme][text]) / curvature;
          duals[theme][text] += steps[theme];
        }
        addToEach(this.#loadings, texts[text], steps);
      }
    }
    // At the optimum, a text's themes fall short of its point by the ridge times its duals.
    for (const text of order) {
      const themes = points.map(
        (column, theme) => weight * column[text] - RIDGE * duals[theme][text],
      );
      this.#usualLength += Math.sqrt(sumOfSquares(themes)) / texts.length;
    }
  }

  #join(words: Words, themes: Float64Array): Words {
    const { length } = words.indices;
    const indices = new Int32Array(length + themes.length);
    const values = new Float32Array(indices.length);
    indices.set(words.indices);
    values.set(words.values);
    for (let theme = 0; theme < themes.length; theme++)
      indices[length + theme] = this.#terms + theme;
    values.set(themes, length);
    return { indices, values };
  }
}
