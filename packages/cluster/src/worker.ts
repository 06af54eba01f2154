import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Corpus } from '@weblode/corpus';
import {
  adviceOnShells,
  type Credentials,
  isUnrenderedShell,
  type OpenCrawl,
  openCrawl,
  readPlan,
  requireSecrets,
} from '@weblode/corpus/crawl';
import { sketchDocuments } from '@weblode/corpus/duplicates';
import { readRuns } from '@weblode/store/crawls';
import { LRUCache } from 'lru-cache';
import { type Cluster, checkWorkerOptions, joinCluster, type WorkerOptions } from './cluster.js';
import { isOutage, tolerating } from './errors.js';
import { jobIdOf, type Rescheduling, type Run, type Task } from './run.js';
import { askForSecrets } from './secrets.js';
import { assignHosts, fetchBatch } from './tasks.js';

export interface WorkerSummary {
  /** Those that this worker stored or found unchanged. */
  pages: number;
}

const POLL_MS = 1000;

/**
 * Works on every distributed crawl of a PostgreSQL database, present and future, until `signal`
 * aborts. Once it has joined, it waits out a server that is away.
 *
 * @throws {ClusterError} `invalid-option` or `unreachable-queue`, at the start.
 * @throws {StoreError} `unreachable-database` at the start; `newer-format` or `disk-full` at any time.
 */
export async function runWorker(
  database: string,
  options: WorkerOptions = {},
): Promise<WorkerSummary> {
  checkWorkerOptions(options);
  await using cluster = await joinCluster(database, options);
  return await work(cluster, options, tolerating(options.onWarning));
}

/** A worker, from when it joins until it is stopped or meets an error that will not pass. */
export async function work(
  cluster: Cluster,
  options: WorkerOptions,
  tolerate: (error: unknown) => void,
): Promise<WorkerSummary> {
  const { corpus, queue } = cluster;
  const { concurrency = 16, lockDuration = 15_000, onWarning } = options;
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, options.signal ?? []].flat());
  setMaxListeners(0, signal);
  const warnedOfShells = new WeakSet<OpenCrawl>();
  let closing: Promise<unknown> | undefined;
  let pages = 0;
  /** By run. Each keeps its cookies and robots.txt rules between jobs. */
  const crawls = new LRUCache<string, OpenCrawl, Run>({
    max: 1000,
    ignoreFetchAbort: true,
    fetchMethod: (_, __, { context }) => openShared(corpus, context, options),
    dispose: (crawl) => {
      closing = Promise.allSettled([closing, crawl[Symbol.asyncDispose]()]);
    },
  });

  /** Ends the job, if there is one: the frontier still has its work, so it will be added again. */
  function onError(error: unknown): null {
    if (isOutage(error)) tolerate(error);
    else failure.abort(error);
    return null;
  }

  /** Every worker sees to it that each run has its job, so a run depends on no one process. */
  async function enlistRuns(): Promise<void> {
    const runs = await readRuns<Run>(corpus.store);
    const live = new Set(runs.map(jobIdOf));
    for (const id of [...crawls.keys()]) if (!live.has(id)) crawls.delete(id);
    await queue.add(runs.map(({ crawl, startedAt }) => ({ crawl, startedAt })));
  }

  async function doTask(task: Task): Promise<Rescheduling> {
    const runs = await readRuns<Run>(corpus.store);
    const run = runs.find((each) => each.crawl === task.crawl && each.startedAt === task.startedAt);
    if (!run) return null;
    const crawl = await crawls.forceFetch(jobIdOf(run), { context: run });
    if (task.host === undefined) return assignHosts(cluster, run, crawl);
    return fetchBatch(task, crawl, { leaseDuration: lockDuration, signal }, (page) => {
      pages++;
      if (warnedOfShells.has(crawl) || !isUnrenderedShell(crawl, page)) return;
      warnedOfShells.add(crawl);
      onWarning?.(`${page.url}: ${adviceOnShells(1)}`);
    });
  }

  try {
    const runTask = (task: Task): Promise<Rescheduling> => doTask(task).catch(onError);
    await using consumer = queue.consume({ concurrency, lockDuration, runTask, onError });
    options.onJoin?.({ name: consumer.name, location: corpus.location });
    while (!signal.aborted) {
      await enlistRuns().catch(onError);
      await sleep(POLL_MS, null, { signal }).catch(() => {});
    }
  } finally {
    crawls.clear();
    await closing;
  }
  failure.signal.throwIfAborted();
  return { pages };
}

/** @throws {CorpusError} `newer-format` if a later release started the crawl; `secret-needed`. */
async function openShared(corpus: Corpus, run: Run, options: WorkerOptions): Promise<OpenCrawl> {
  const plan = await readPlan(corpus, run.crawl);
  const secrets = plan.withheld?.length ? await askForSecrets(corpus.store, run.crawl) : undefined;
  requireSecrets(plan, secrets);
  const given: Credentials = secrets ?? { ...plan.settings, seeds: plan.seeds };
  const { seeds, headers, session, password } = given;
  const whole = { ...plan, seeds, settings: { ...plan.settings, headers, session } };
  const { onWarning } = options;
  return openCrawl(corpus, whole, { password, onStore: sketchDocuments, onWarning });
}
