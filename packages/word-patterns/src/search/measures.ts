/** How a split of the units is scored. All three are convex, which the search's bound needs. */
export type Measure = 'entropy' | 'gini' | 'agreement';

/** The gain from matching weight p of the positives' P, and q of the negatives' Q. */
type Gain = (p: number, q: number) => number;

export const MEASURES: Readonly<Record<Measure, (P: number, Q: number) => Gain>> = {
  entropy: (P, Q) => dropIn(entropy, P, Q),
  gini: (P, Q) => dropIn(gini, P, Q),
  agreement: (P, Q) => (p, q) => Math.max(0, p - q) / (P + Q),
};

function dropIn(impurity: (a: number, b: number) => number, P: number, Q: number): Gain {
  const whole = impurity(P, Q);
  return (p, q) => (whole - impurity(p, q) - impurity(P - p, Q - q)) / (P + Q);
}

function entropy(a: number, b: number): number {
  return xLog2x(a + b) - xLog2x(a) - xLog2x(b);
}

function xLog2x(x: number): number {
  return x === 0 ? 0 : x * Math.log2(x);
}

function gini(a: number, b: number): number {
  return a + b === 0 ? 0 : (2 * a * b) / (a + b);
}

/** Integer scores, so that floating-point noise never decides a tie. */
export class Scorer {
  private readonly gain: Gain;
  private readonly positive: number;
  private readonly negative: number;
  private readonly supports = new Map<number, number>();

  constructor(measure: Measure, positive: number, negative: number) {
    this.gain = MEASURES[measure](positive, negative);
    this.positive = positive;
    this.negative = negative;
  }

  score(p: number, q: number): number {
    return p * this.negative > q * this.positive ? Math.round(1e9 * this.gain(p, q)) | 0 : 0;
  }

  /**
   * The least positive weight that can reach a score, or more than all if none can. A pattern only
   * loses matches as it grows, so at best it sheds all its negatives (Morishita and Sese, 2000).
   */
  supportFor(score: number): number {
    let support = this.supports.get(score);
    if (support === undefined) {
      support = this.searchSupport(score);
      if (this.supports.size === MOST_REMEMBERED) this.supports.clear();
      this.supports.set(score, support);
    }
    return support;
  }

  private searchSupport(score: number): number {
    let low = 1;
    let high = this.positive + 1;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.score(middle, 0) >= score) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

const MOST_REMEMBERED = 1 << 16;
