import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { isOutage, Outages } from './errors.js';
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
  return await new CrawlWorker(cluster, options, new Outages(options.onWarning)).work();
}

/** A worker, from when it joins until it is stopped or meets an error that will not pass. */
export class CrawlWorker {
  readonly #cluster: Cluster;
  readonly #options: WorkerOptions;
  readonly #outages: Outages;
  /** By run. Each keeps its cookies and robots.txt rules between jobs. */
  readonly #crawls = new LRUCache<string, OpenCrawl, Run>({
    max: 1000,
    ignoreFetchAbort: true,
    fetchMethod: (_, __, { context }) => this.#open(context),
    dispose: (crawl) => {
      this.#closing = Promise.allSettled([this.#closing, crawl[Symbol.asyncDispose]()]);
    },
  });
  readonly #lockDuration: number;
  readonly #failure = new AbortController();
  readonly #signal: AbortSignal;
  readonly #warnedOfShells = new WeakSet<OpenCrawl>();
  #closing: Promise<unknown> | undefined;
  #pages = 0;

  constructor(cluster: Cluster, options: WorkerOptions, outages: Outages) {
    this.#cluster = cluster;
    this.#options = options;
    this.#outages = outages;
    this.#lockDuration = options.lockDuration ?? 15_000;
    this.#signal = AbortSignal.any([this.#failure.signal, options.signal ?? []].flat());
    setMaxListeners(0, this.#signal);
  }

  async work(): Promise<WorkerSummary> {
    await this.#consume().finally(() => {
      this.#crawls.clear();
      return this.#closing;
    });
    this.#failure.signal.throwIfAborted();
    return { pages: this.#pages };
  }

  async #consume(): Promise<void> {
    const { corpus, queue } = this.#cluster;
    await using consumer = queue.consume({
      concurrency: this.#options.concurrency ?? 16,
      lockDuration: this.#lockDuration,
      runTask: (task) => this.#runTask(task).catch(this.#onError),
      onError: this.#onError,
    });
    this.#options.onJoin?.({ name: consumer.name, location: corpus.location });
    while (!this.#signal.aborted) {
      await this.#enlistRuns().catch(this.#onError);
      await sleep(POLL_MS, null, { signal: this.#signal }).catch(() => {});
    }
  }

  /** Every worker sees to it that each run has its job, so a run depends on no one process. */
  async #enlistRuns(): Promise<void> {
    const { corpus, queue } = this.#cluster;
    const runs = await readRuns<Run>(corpus.store);
    const live = new Set(runs.map(jobIdOf));
    for (const id of [...this.#crawls.keys()]) if (!live.has(id)) this.#crawls.delete(id);
    await queue.add(runs.map(({ crawl, startedAt }) => ({ crawl, startedAt })));
  }

  async #runTask(task: Task): Promise<Rescheduling> {
    const runs = await readRuns<Run>(this.#cluster.corpus.store);
    const run = runs.find((each) => each.crawl === task.crawl && each.startedAt === task.startedAt);
    if (!run) return null;
    const crawl = await this.#crawls.forceFetch(jobIdOf(run), { context: run });
    if (task.host === undefined) return assignHosts(this.#cluster, run, crawl);
    return fetchBatch(task, crawl, {
      leaseDuration: this.#lockDuration,
      signal: this.#signal,
      onPage: (page) => {
        this.#pages++;
        if (this.#warnedOfShells.has(crawl) || !isUnrenderedShell(crawl, page)) return;
        this.#warnedOfShells.add(crawl);
        this.#options.onWarning?.(`${page.url}: ${adviceOnShells(1)}`);
      },
    });
  }

  /** @throws {CorpusError} `newer-format` if a later release started the crawl; `secret-needed`. */
  async #open({ crawl }: Run): Promise<OpenCrawl> {
    const { corpus } = this.#cluster;
    const plan = await readPlan(corpus, crawl);
    const secrets = plan.withheld?.length ? await askForSecrets(corpus.store, crawl) : undefined;
    requireSecrets(plan, secrets);
    const given: Credentials = secrets ?? { ...plan.settings, seeds: plan.seeds };
    const { seeds, headers, session, password } = given;
    const whole = { ...plan, seeds, settings: { ...plan.settings, headers, session } };
    const { onWarning } = this.#options;
    return openCrawl(corpus, whole, { password, onStore: sketchDocuments, onWarning });
  }

  /** Ends the job, if there is one: the frontier still has its work, so it will be added again. */
  #onError = (error: unknown): null => {
    if (isOutage(error)) this.#outages.tolerate(error);
    else this.#failure.abort(error);
    return null;
  };
}
