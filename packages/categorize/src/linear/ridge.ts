import type { Pause } from '../pause.js';
import { Matrix, sumOfSquares, type Vector } from './matrix.js';
import { createRandom, shuffle } from './random.js';

/** How far the fit is held back from learning single texts by heart. */
const RIDGE = 1;
/** About this share of a text is not made up for by others when it is left out. */
const OWN_SHARE = 0.9;

/** Ridge regression from texts to several numbers each, by dual coordinate descent. */
export class Ridge {
  /** A row for each feature, and a column for each number. */
  readonly weights: Matrix;
  readonly #texts: readonly Vector[];
  readonly #squares: number[];
  /** The weights are the sum of the texts, each times its row of these. */
  readonly #duals: Matrix;
  readonly #random = createRandom();

  constructor(texts: readonly Vector[], features: number, width: number) {
    this.weights = new Matrix(features, width);
    this.#texts = texts;
    this.#squares = texts.map(({ values }) => sumOfSquares(values));
    this.#duals = new Matrix(texts.length, width);
  }

  /** Goes on from the last fit, so targets that have hardly changed need only one pass. */
  async fit(targets: Matrix, passes: number, pause: Pause): Promise<void> {
    const order = Int32Array.from(this.#texts.keys());
    const steps = new Float64Array(targets.width);
    for (let pass = 0; pass < passes; pass++) {
      await pause();
      shuffle(order, this.#random);
      for (const text of order) {
        this.weights.dots(this.#texts[text], steps);
        for (let i = 0; i < steps.length; i++) {
          const shortfall = targets.get(text, i) - steps[i] - RIDGE * this.#duals.get(text, i);
          steps[i] = shortfall / (this.#squares[text] + RIDGE);
          this.#duals.add(text, i, steps[i]);
        }
        this.weights.addToEach(this.#texts[text], steps);
      }
    }
  }

  /** About how much of what is predicted for a text only echoes its own target. */
  echoOf(text: number, column: number): number {
    return OWN_SHARE * this.#duals.get(text, column) * this.#squares[text];
  }
}
