import { lengthBuckets } from '../labels/balance-lengths.js';
import type { Labels } from '../labels/labels.js';
import { Shuffler } from '../labels/shuffle.js';
import type { PageIndex } from '../pages/page-index.js';
import type { Progress } from '../task.js';

/** Chance beats all of 19 shuffles one time in 20, however many patterns were tried. */
const SHUFFLES = 19;

export interface BestScore {
  readonly score: number;
  readonly exact: boolean;
}

/**
 * The best score that labels reach when they mean nothing: a permutation test on the maximum.
 * Labels move only among pages of similar length, so that length alone counts as chance.
 */
export async function findNoiseLevel(
  index: PageIndex,
  labels: Labels,
  bestFor: (labels: Labels, stage: Progress) => Promise<BestScore>,
): Promise<BestScore> {
  const buckets = lengthBuckets(index, labels);
  const shuffler = new Shuffler();
  const results: BestScore[] = [];
  for (let done = 0; done < SHUFFLES; done++) {
    const stage = { phase: 'Measuring noise', done, total: SHUFFLES };
    results.push(await bestFor(shuffleWithin(buckets, labels, shuffler), stage));
  }
  return {
    score: Math.max(...results.map(({ score }) => score)),
    exact: results.every(({ exact }) => exact),
  };
}

function shuffleWithin(buckets: number[][], labels: Labels, shuffler: Shuffler): Labels {
  const positive = [...labels.positive];
  const weights = positive.map(() => 0);
  for (const pages of buckets) {
    shuffler.shuffled(pages).forEach((donor, i) => {
      positive[pages[i]] = labels.positive[donor];
      weights[pages[i]] = labels.weights?.[donor] ?? 1;
    });
  }
  return { positive, weights };
}
