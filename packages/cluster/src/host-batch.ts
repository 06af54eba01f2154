import type { CrawledPage, OpenCrawl } from '@weblode/corpus/crawl';
import type { CrawlResult } from '@weblode/crawler';
import type { Rescheduling, Task } from './queue/tasks.js';

/** After this long a host makes way for the others, and its job learns if the run has ended. */
const BATCH_MS = 3000;
/** A shorter rest costs less to sit out than to hand to the queue. */
const LONGEST_WAIT_MS = 100;
/** A host whose URLs all rest may get a new one that need not. */
const LONGEST_DELAY_MS = 10_000;

export interface BatchOptions {
  readonly leaseDuration: number;
  readonly signal: AbortSignal;
  onPage(page: CrawlResult<CrawledPage>): void;
}

/**
 * Works through a batch of one host's URLs, and says when the host is next ready. The frontier,
 * not the queue, keeps the host's delay, so a job that runs early or twice does no harm.
 */
export async function fetchBatch(
  { host, quota }: Task,
  { run, frontier }: OpenCrawl,
  { leaseDuration, signal, onPage }: BatchOptions,
): Promise<Rescheduling> {
  const batch = { host, maxPages: quota, maxWait: LONGEST_WAIT_MS };
  const drain = AbortSignal.timeout(BATCH_MS);
  let left = quota;
  try {
    for await (const result of run({ ...batch, leaseDuration, drain, signal })) {
      if (result.outcome !== 'stored' && result.outcome !== 'unchanged') continue;
      onPage(result);
      if (left !== undefined) left--;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    // Ending the job returns its quota, and another worker soon has a new one.
    return null;
  }
  if (left === 0) return null;
  const { wait } = await frontier.lease({ limit: 0, duration: 1, host });
  return wait === null ? null : { after: Math.min(wait, LONGEST_DELAY_MS), quota: left };
}
