import type { Tally } from './labels.js';

/** How a split of the units is scored. All three are convex, which the search's bound needs. */
export type Measure = 'entropy' | 'gini' | 'agreement';

/** The gain from matching weight p of the positives' P, and q of the negatives' Q. */
type Gain = (p: number, q: number) => number;

const MOST_REMEMBERED = 1 << 16;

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
export interface Scorer {
  score(positive: number, negative: number): number;
  /**
   * The least positive weight that can reach a score, or more than all if none can. A pattern only
   * loses matches as it grows, so at best it sheds all its negatives (Morishita and Sese, 2000).
   */
  supportFor(score: number): number;
}

export function scorerOf(measure: Measure, { positive, negative }: Tally): Scorer {
  const gain = MEASURES[measure](positive, negative);
  const supports = new Map<number, number>();
  const score = (p: number, q: number): number =>
    p * negative > q * positive ? Math.round(1e9 * gain(p, q)) | 0 : 0;

  function supportFor(wanted: number): number {
    const known = supports.get(wanted);
    if (known !== undefined) return known;
    let low = 1;
    for (let high = positive + 1; low < high; ) {
      const middle = Math.floor((low + high) / 2);
      if (score(middle, 0) >= wanted) high = middle;
      else low = middle + 1;
    }
    if (supports.size === MOST_REMEMBERED) supports.clear();
    supports.set(wanted, low);
    return low;
  }
  return { score, supportFor };
}
