// The two kinds of job. Each run has one that keeps the queue in step with the frontier. Since it
// goes by what the frontier holds, and not by events, no lost job and no race can leave a host without its job.
import type { CrawledPage, OpenCrawl } from '@weblode/corpus/crawl';
import type { CrawlResult } from '@weblode/crawler';
import { endRun } from '@weblode/store/crawls';
import type { Cluster } from './cluster.js';
import { pagesIn, pauseAfter, type Rescheduling, type Run, standingOf, type Task } from './run.js';

/** As on one machine, a crawl ends rather than wait longer than this for a host that rests. */
const LONGEST_IDLE_MS = 15 * 60 * 1000;
/** A host may be the only one known so far, and should leave pages for those it leads to. */
const LARGEST_SHARE = 0.5;
/** After this long a host makes way for the others, and its job learns if the run has ended. */
const BATCH_MS = 3000;
/** A shorter rest costs less to sit out than to hand to the queue. */
const LONGEST_WAIT_MS = 100;
/** A host whose URLs all rest may get a new one that need not. */
const LONGEST_DELAY_MS = 10_000;

/** Gives a job to each host that has URLs and none, or ends the run if nothing is left to do. */
export async function assignHosts(
  cluster: Cluster,
  run: Run,
  { frontier }: OpenCrawl,
): Promise<Rescheduling> {
  const began = performance.now();
  const { crawl, startedAt } = run;
  const { wait } = await frontier.lease({ limit: 0, duration: 1 });
  const tasks = (await frontier.hosts()).map((host) => ({ crawl, startedAt, host }));
  const due = wait === null || wait > LONGEST_IDLE_MS ? null : await dueOf(cluster, run, tasks);
  if (due === null) {
    await endRun(cluster.corpus.store, crawl, startedAt);
    return null;
  }
  await cluster.queue.add(due);
  return { after: pauseAfter(began) };
}

/** The jobs to add, or null if the run has had its pages. */
async function dueOf({ corpus, queue }: Cluster, run: Run, tasks: Task[]): Promise<Task[] | null> {
  if (run.maxPages === undefined) return queue.missing(tasks);
  const jobless: Task[] = [];
  let promised = 0;
  // Quotas are read before pages are counted, so a page stored between counts twice, never nought.
  for (const task of tasks) {
    const held = await queue.find(task);
    if (held) promised += held.quota ?? 0;
    else jobless.push(task);
  }
  const left = run.maxPages - pagesIn(await standingOf(corpus.store, run));
  return left > 0 ? shareOut(left - promised, jobless, tasks.length) : null;
}

/**
 * Divides the pages that a run may still store among jobs, as if all `hosts` were asking.
 * Tasks that get none are left out.
 */
export function shareOut(pages: number, tasks: readonly Task[], hosts: number): Task[] {
  const share = Math.ceil(Math.min(pages / hosts, pages * LARGEST_SHARE));
  if (share <= 0) return [];
  return tasks
    .map((task, index) => ({ ...task, quota: Math.min(share, pages - index * share) }))
    .filter(({ quota }) => quota > 0);
}

/**
 * Works through a batch of one host's URLs, and says when the host is next ready. The frontier,
 * not the queue, keeps the host's delay, so a job that runs early or twice does no harm.
 */
export async function fetchBatch(
  { host, quota }: Task,
  { run, frontier }: OpenCrawl,
  { leaseDuration, signal }: { leaseDuration: number; signal: AbortSignal },
  onPage: (page: CrawlResult<CrawledPage>) => void,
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
