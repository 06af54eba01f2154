import { AssociationPathError, refuseOption } from '../errors.js';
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
    refuseOption(
      `There are ${labels.positive.length} labels for ${index.pageCount} pages. Give one for each.`,
    );
  }
  const { positives, negatives } = totalsOf(labels);
  if (positives > 0 && negatives > 0) return;
  const side = positives === 0 ? 'positive' : 'negative';
  const message = `No page is ${side}. Mining needs pages on both sides.`;
  throw new AssociationPathError('empty-side', message);
}

/** The labelled pages, grouped by the bit length of their word count. */
export function lengthBuckets(index: PageIndex, { positive }: Labels): number[][] {
  const buckets: number[][] = Array.from({ length: 32 }, () => []);
  index.lengths.forEach((length, page) => {
    if (positive[page] != null) buckets[32 - Math.clz32(length)].push(page);
  });
  return buckets;
}

/**
 * Weighs pages so that both sides have the same mix of lengths. Long pages hold any keyword more
 * often, and without this the best patterns would be whatever else long pages hold. A page with no
 * page of about its length on the other side gets weight 0.
 */
export function balanceLengths(index: PageIndex, labels: Labels): Required<Labels> {
  const weights = labels.positive.map(() => 0);
  for (const pages of lengthBuckets(index, labels)) {
    const { positives, negatives } = countSides(pages, labels);
    for (const page of pages) {
      const own = labels.positive[page] ? positives : negatives;
      weights[page] = Math.round((100 * Math.min(positives, negatives)) / own);
    }
  }
  return { positive: labels.positive, hidden: labels.hidden ?? [], weights };
}

/** Shuffles by Fisher and Yates, with Marsaglia's xorshift32 from a fixed state: every run is the same. */
export function createShuffler(): (pages: readonly number[]) => number[] {
  let state = 0x2545f491;
  return (pages) => {
    const result = [...pages];
    for (let i = result.length - 1; i > 0; i--) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      const j = Math.floor(((state >>> 0) / 2 ** 32) * (i + 1));
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  };
}
