import { refuseLabels, WordPatternError } from '../errors.js';
import { type IndexedText, type Places, placesOf } from '../indexing/indexed-text.js';

/** One entry for each document of the index, in the order in which they were added. */
export interface Labels {
  /** True for a positive, false for a negative, null to leave the document out. */
  readonly positive: ArrayLike<boolean | null>;
  /** Whole numbers from 0 up. By default every document weighs 1. */
  readonly weights?: ArrayLike<number>;
}

/** An amount on each side. */
export interface Tally {
  readonly positive: number;
  readonly negative: number;
}

/** The things counted, which are documents or segments. */
export interface Units extends Places {
  /** By unit: above zero for a positive, below for a negative. */
  readonly weights: Int32Array;
  /** By unit: 1, -1 or 0. A unit of weight 0 still has a side. */
  readonly sides: Int32Array;
  readonly total: Tally;
}

const MAX_WEIGHT = 2 ** 31 - 1;

export function unitsOf(text: IndexedText, labels: Labels, unit: 'document' | 'segment'): Units {
  assertValid(labels, text.documentCount);
  let sides = Int32Array.from(labels.positive, (side) => (side == null ? 0 : side ? 1 : -1));
  let weights = sides.map((side, document) => side * (labels.weights?.[document] ?? 1));
  if (unit === 'segment') {
    [sides, weights] = [sides, weights].map((values) =>
      Int32Array.from(text.documentOf, (document) => values[document]),
    );
  }
  const total = tally(weights.keys(), weights);
  for (const side of ['positive', 'negative'] as const) {
    if (total[side] > MAX_WEIGHT) {
      refuseLabels(
        `The ${side} weights add up to ${total[side]}, and the limit is ${MAX_WEIGHT}. Scale them down.`,
      );
    }
    if (total[side] > 0) continue;
    throw new WordPatternError(
      'empty-side',
      `There is no ${side} ${unit} with a weight above 0. Mining needs examples on both sides.`,
    );
  }
  return { ...placesOf(text, unit), weights, sides, total };
}

/** Adds up the signed values of some units, each side apart. */
export function tally(units: Iterable<number>, values: Int32Array): Tally {
  let positive = 0;
  let negative = 0;
  for (const unit of units) {
    if (values[unit] > 0) positive += values[unit];
    else negative -= values[unit];
  }
  return { positive, negative };
}

function assertValid({ positive, weights }: Labels, documentCount: number): void {
  for (const [name, values] of Object.entries({ labels: positive, weights })) {
    if (values === undefined || values.length === documentCount) continue;
    refuseLabels(
      `There are ${values.length} ${name} for ${documentCount} documents. Give one for each.`,
    );
  }
  for (const weight of Array.from(weights ?? [])) {
    if (Number.isInteger(weight) && weight >= 0 && weight <= MAX_WEIGHT) continue;
    refuseLabels(
      `A weight must be a whole number from 0 to ${MAX_WEIGHT}, not ${weight}. Scale and round it.`,
    );
  }
}
