import { TfIdfError } from './error.js';
import { sumOfSquares } from './sparse-vector.js';

/** How a term that occurs f times in a text, and in D of N documents, is weighted. */
export interface Weighting {
  /** `raw` (default): f. `binary`: 1. `sublinear`: 1 + ln f. `log1p`: ln(1 + f). */
  readonly tf: 'raw' | 'binary' | 'sublinear' | 'log1p';
  /**
   * `smooth` (default): 1 + ln((N + 1) / (D + 1)). `unsmoothed`: 1 + ln(N / D).
   * `classic`: ln(N / D). `plus-one`: ln((N + 1) / D). `none`: 1.
   */
  readonly idf: 'smooth' | 'unsmoothed' | 'classic' | 'plus-one' | 'none';
  /** `l2` (default): the squares of the weights sum to 1. `l1`: the weights sum to 1. */
  readonly norm: 'l2' | 'l1' | 'none';
}

export const TERM_FREQUENCY: Record<Weighting['tf'], (count: number) => number> = {
  raw: (count: number): number => count,
  binary: (): number => 1,
  sublinear: (count: number): number => (count === 1 ? 1 : 1 + Math.log(count)),
  log1p: Math.log1p,
};

export const INVERSE_FREQUENCY: Record<Weighting['idf'], (n: number, d: number) => number> = {
  smooth: (n: number, d: number): number => 1 + Math.log((n + 1) / (d + 1)),
  unsmoothed: (n: number, d: number): number => 1 + Math.log(n / d),
  classic: (n: number, d: number): number => Math.log(n / d),
  'plus-one': (n: number, d: number): number => Math.log((n + 1) / d),
  none: (): number => 1,
};

export const NORM: Record<Weighting['norm'], (weights: Float64Array) => number> = {
  l2: (weights: Float64Array): number => Math.sqrt(sumOfSquares(weights)),
  l1: (weights: Float64Array): number => weights.reduce((sum, weight) => sum + weight, 0),
  none: (): number => 1,
};

/** Fills in the defaults, which are scikit-learn's, and refuses unknown names. */
export function resolveWeighting(options: Partial<Weighting>): Weighting {
  const { tf = 'raw', idf = 'smooth', norm = 'l2' } = options;
  assertOneOf('tf', tf, TERM_FREQUENCY);
  assertOneOf('idf', idf, INVERSE_FREQUENCY);
  assertOneOf('norm', norm, NORM);
  return { tf, idf, norm };
}

function assertOneOf(option: string, value: string, choices: object): void {
  if (Object.hasOwn(choices, value)) return;
  const known = Object.keys(choices).join(', ');
  throw new TfIdfError('invalid-option', `${option} is "${value}". Use one of: ${known}.`);
}
