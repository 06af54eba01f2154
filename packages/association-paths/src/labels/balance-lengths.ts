import type { PageIndex } from '../pages/page-index.js';
import { countSides, type Labels } from './labels.js';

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
