import type { CrawlResult, Outcome } from '@weblode/crawler';
import type { Store } from '@weblode/store';
import { closedHosts, tallyChanges } from '@weblode/store/crawls';
import { CorpusError } from '../errors.js';

type Ending = Pick<CrawlResult, 'outcome' | 'reason' | 'wasStored'>;

/** Each URL counts under one outcome; `gone` has every stored page that was withdrawn. */
export interface OutcomeCounts extends Record<Outcome, number> {
  /** Of those stored, the pages that had never been. */
  new: number;
  /** Of those stored, the pages that replaced an earlier version. */
  changed: number;
}

export interface Standing extends OutcomeCounts {
  /** URLs that have no outcome yet. */
  queued: number;
}

export function noOutcomes(): OutcomeCounts {
  const stored = { stored: 0, new: 0, changed: 0 };
  return { ...stored, unchanged: 0, gone: 0, redirected: 0, failed: 0, skipped: 0 };
}

/** Whether a page that was stored is no longer offered by its site. */
export function isWithdrawn({ outcome, reason, wasStored }: Ending): boolean {
  const isClosed = reason === 'robots' || reason === 'noindex';
  return wasStored && (outcome === 'gone' || outcome === 'redirected' || isClosed);
}

export function addOutcome(counts: OutcomeCounts, ending: Ending, times = 1): void {
  counts[isWithdrawn(ending) ? 'gone' : ending.outcome] += times;
  if (ending.outcome === 'stored') counts[ending.wasStored ? 'changed' : 'new'] += times;
}

/** How each of a crawl's URLs last ended. It reads them all, so call it sparingly. */
export async function countOutcomes(store: Store, crawl: string): Promise<Standing> {
  const counts = { ...noOutcomes(), queued: 0 };
  for (const { state, reason, wasStored, count } of await tallyChanges(store, crawl)) {
    if (state === 'waiting' || state === 'resting' || state === 'lent') counts.queued += count;
    else addOutcome(counts, { outcome: state, reason: reason ?? undefined, wasStored }, count);
  }
  return counts;
}

/**
 * One page that has been closed on a site that is otherwise open is only a failure.
 *
 * @throws {CorpusError} `session-ended`
 */
export async function assertSignedIn(store: Store, crawl: string): Promise<void> {
  const sites = (await closedHosts(store, crawl)).filter(
    ({ closed, open }) => closed > 1 || open < 2,
  );
  if (sites.length === 0) return;
  const others = sites.length > 1 ? ` and ${sites.length - 1} more` : '';
  throw new CorpusError(
    'session-ended',
    `The session seems to have ended on ${sites[0].host}${others}: stored pages now ask to sign in, are refused, or all lead to one place. They were kept as they were, and \`weblode status --only signed-out\` lists them. Run again with a fresh cookie or password; if they are closed for good, remove or exclude them.`,
  );
}
