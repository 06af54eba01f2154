import { tallyUrls } from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';
import type { OutcomeCounts } from './outcomes.js';
import type { CrawlPlan } from './plan.js';

/** What cut a crawl short that its user did not ask for. */
export async function warningsAbout(
  { store }: Corpus,
  plan: CrawlPlan,
  { stored, unchanged, queued }: OutcomeCounts & { queued: number },
  maxPages = Number.POSITIVE_INFINITY,
): Promise<string[]> {
  const warnings: string[] = [];
  if (stored > 0 && (await tallyUrls(store, plan.id)).some(({ reason }) => reason === 'trap')) {
    warnings.push(
      'Some links lead into a trap, and were not followed; `weblode status --only trap` lists them.',
    );
  }
  if (queued > 0 && stored + unchanged < maxPages) {
    warnings.push(
      'Every host that is left has asked for a long rest, by Retry-After or Crawl-delay. Carry on later.',
    );
  }
  return warnings;
}
