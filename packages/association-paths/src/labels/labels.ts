import { AssociationPathError } from '../errors.js';
import type { PageIndex } from '../pages/page-index.js';

/** One entry for each page of the index. */
export interface Labels {
  /** True for a positive page, false for a negative, null to leave the page out. */
  readonly positive: readonly (boolean | null)[];
  /** Whole numbers from 0 up. By default every page weighs 1. */
  readonly weights?: readonly number[];
  /** Words that give the label away. They count in gaps, but no pattern holds them. */
  readonly hidden?: readonly string[];
}

/** An amount on each side. */
export interface Counts {
  readonly positives: number;
  readonly negatives: number;
}

export function countSides(pages: Iterable<number>, { positive }: Labels): Counts {
  let positives = 0;
  let negatives = 0;
  for (const page of pages) {
    if (positive[page] === true) positives++;
    else if (positive[page] === false) negatives++;
  }
  return { positives, negatives };
}

export function totalsOf(labels: Labels): Counts {
  return countSides(labels.positive.keys(), labels);
}

export function assertMinable(index: PageIndex, labels: Labels): void {
  if (labels.positive.length !== index.pageCount) {
    const message = `There are ${labels.positive.length} labels for ${index.pageCount} pages. Give one for each.`;
    throw new AssociationPathError('invalid-option', message);
  }
  const { positives, negatives } = totalsOf(labels);
  if (positives > 0 && negatives > 0) return;
  const side = positives === 0 ? 'positive' : 'negative';
  const message = `No page is ${side}. Mining needs pages on both sides.`;
  throw new AssociationPathError('empty-side', message);
}
