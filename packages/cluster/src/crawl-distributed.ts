import { setTimeout as sleep } from 'node:timers/promises';
import type { Progress, TaskOptions } from '@weblode/corpus';
import {
  assertSignedIn,
  type CrawlPlan,
  type CrawlSummary,
  checkCrawl,
  openCrawl,
  type PlanSettings,
  planCrawl,
  type QueueOptions,
  resolveUrls,
  type Standing,
  sharePlan,
} from '@weblode/corpus/crawl';
import { identify } from '@weblode/crawler';
import { beginRun, endRun, readRuns } from '@weblode/store/crawls';
import {
  type Cluster,
  checkRange,
  checkWorkerOptions,
  joinCluster,
  type WorkerOptions,
} from './cluster.js';
import { tolerating } from './errors.js';
import { pagesIn, pauseAfter, type Run, rateOf, standingOf } from './run.js';
import { handOverSecrets } from './secrets.js';
import { work } from './worker.js';

export interface DistributedOptions
  extends PlanSettings,
    QueueOptions,
    TaskOptions,
    Omit<WorkerOptions, 'signal' | 'onJoin'> {
  /** End after this many pages, among all workers. One that dies may add a batch to them. */
  readonly maxPages?: number;
  /** For encrypted files. */
  readonly password?: string;
  /** Fetch nothing in this process, and leave it all to the workers. */
  readonly watchOnly?: boolean;
}

export interface DistributedSummary extends CrawlSummary {
  /** Where the database is, without any password: safe to print. */
  location: string;
}

const POLL_MS = 250;

/**
 * Opens a crawl to the workers of a PostgreSQL database, works on it as one of them, and returns
 * when it has ended. An abort stops it on every worker, and the same call carries on. If this
 * process dies instead, the workers finish without it.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`, before any connection.
 * @throws {CorpusError} `session-ended`, at the end, if a site no longer shows its stored pages.
 * @throws what `runWorker` does.
 */
export async function crawlDistributed(
  database: string,
  seeds: readonly string[],
  options: DistributedOptions = {},
): Promise<DistributedSummary> {
  // A process that only watches needs no browser.
  await checkCrawl(seeds, options.watchOnly ? { ...options, render: undefined } : options);
  checkWorkerOptions(options);
  checkRange('maxPages', options.maxPages, 0, Number.MAX_SAFE_INTEGER);
  await using cluster = await joinCluster(database, options);
  const { store, location } = cluster.corpus;
  const run = await begin(cluster, planCrawl(seeds, options), options);
  try {
    const summary = await takePart(cluster, run, seeds, options);
    await store.documents.fitTemplates(options.signal);
    return { ...summary, location };
  } catch (error) {
    await endRun(store, run.crawl).catch(() =>
      options.onWarning?.(`Cannot reach ${location} to stop the workers, so they will carry on.`),
    );
    throw error;
  }
}

async function begin(cluster: Cluster, plan: CrawlPlan, options: DistributedOptions): Promise<Run> {
  const { corpus, queue } = cluster;
  await (await openCrawl(corpus, plan)).queue(options);
  await sharePlan(corpus, plan, options.password);
  const run = {
    crawl: plan.id,
    startedAt: plan.startedAt,
    seed: identify(plan.seeds[0]).url,
    maxPages: options.maxPages,
    queue: options.queue === undefined ? null : queue.backend.location,
    before: await standingOf(corpus.store, { crawl: plan.id }),
  };
  options.signal?.throwIfAborted();
  await beginRun(corpus.store, run);
  return run;
}

/** Works and watches side by side. Whichever ends first ends the other. */
async function takePart(
  cluster: Cluster,
  run: Run,
  seeds: readonly string[],
  options: DistributedOptions,
): Promise<CrawlSummary> {
  const { store } = cluster.corpus;
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, options.signal ?? []].flat());
  const tolerate = tolerating(options.onWarning);
  const worker = options.watchOnly ? null : work(cluster, { ...options, signal }, tolerate);
  const working = worker?.catch((error) => over.abort(error));
  let reportAt = 0;
  /** Reports progress if that is due, and gives the summary once the run has ended. */
  async function look(): Promise<CrawlSummary | null> {
    // The same command on another machine begins a new run, which this one then follows.
    const hasEnded = (await readRuns(store)).every(({ crawl }) => crawl !== run.crawl);
    const began = performance.now();
    if (!hasEnded && (!options.onProgress || began < reportAt)) return null;
    const standing = await standingOf(store, run);
    reportAt = performance.now() + pauseAfter(began);
    options.onProgress?.(progressOf(run, standing));
    if (!hasEnded) return null;
    await assertSignedIn(store, run.crawl);
    return { ...standing, seeds: await resolveUrls(cluster.corpus, seeds) };
  }
  try {
    for (;;) {
      await handOverSecrets(store, run.crawl, { ...options, seeds }).catch(tolerate);
      const summary = await look().catch(tolerate);
      signal.throwIfAborted();
      if (summary) return summary;
      await sleep(POLL_MS);
    }
  } finally {
    over.abort();
    await working;
  }
}

function progressOf(run: Run, standing: Standing): Progress {
  const { queued, failed } = standing;
  const done = pagesIn(standing);
  const detail = `${rateOf(run, standing)} pages/s, ${queued} queued, ${failed} failed`;
  return { phase: 'Crawling', done, total: done + queued, detail };
}
