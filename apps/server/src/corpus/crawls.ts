import type { Progress } from '@weblode/corpus';
import type { CrawlJob, CrawlJobOptions, Credentials } from '@weblode/corpus/crawl';
import type { FastifyBaseLogger } from 'fastify';
import PQueue from 'p-queue';
import { ServerError } from '../errors.js';
import { describeFailure } from '../http/failure.js';
import type { RemoteCorpus } from './remote-corpus.js';

const MAX_ACTIVE = 100;

/** Is told of each step, and last of the end; with null, if the server stops first. */
type Watcher = (job: CrawlJob | null) => void;

interface Run {
  readonly stop: AbortController;
  readonly watchers: Set<Watcher>;
  readonly ended: Promise<void>;
  latest?: CrawlJob;
}

/** The crawls that this server is running. Their records are in the corpus. */
export class Crawls {
  readonly #runs = new Map<string, Run>();
  readonly #starts = new PQueue({ concurrency: 1 });
  #isClosing = false;

  constructor(
    private readonly corpus: RemoteCorpus,
    private readonly log: FastifyBaseLogger,
  ) {}

  /** Takes up the jobs that were running when a server last stopped. */
  takeUp(jobs: readonly CrawlJob[]): void {
    for (const job of jobs.toReversed()) if (job.state === 'running') this.#launch(job);
  }

  /** Starts are taken in turn, so that two at once cannot both find their seeds free. */
  start(seeds: string[], options: CrawlJobOptions): Promise<CrawlJob> {
    return this.#starts.add(async () => {
      this.#admit(await this.corpus.run('checkCrawl', { seeds, options }));
      const job = await this.corpus.run('openCrawl', { seeds, options });
      return this.#begin(job, { seeds, headers: options.headers });
    });
  }

  /** @throws {CorpusError} `secret-needed` if the crawl was started with one. */
  resume(id: string, { maxPages }: Pick<CrawlJobOptions, 'maxPages'>): Promise<CrawlJob> {
    return this.#starts.add(async () => {
      this.#admit(id);
      return this.#begin(await this.corpus.run('reopenCrawl', { id, maxPages }));
    });
  }

  /** A crawl that has ended is left as it is. */
  async cancel(id: string): Promise<CrawlJob> {
    const run = this.#runs.get(id);
    run?.stop.abort();
    await run?.ended;
    return this.corpus.run('getCrawl', { id });
  }

  /** Whether it has yet to be given a process, all of which other crawls have. */
  awaitsTurn(id: string): boolean {
    const run = this.#runs.get(id);
    return run !== undefined && !run.latest && this.corpus.lanes.crawl.waiting > 0;
  }

  /**
   * Tells the watcher of the latest step at once, since a crawl may then stall for long. Returns
   * the function that ends the watch, or null if the crawl is not running here.
   */
  watch(job: CrawlJob, watcher: Watcher): (() => void) | null {
    const run = this.#runs.get(job.id);
    if (!run) return null;
    run.watchers.add(watcher);
    watcher(run.latest ?? job);
    return () => run.watchers.delete(watcher);
  }

  /** Stops the crawls and leaves them marked as running, for the next server. */
  async close(): Promise<void> {
    this.#isClosing = true;
    for (const { stop } of this.#runs.values()) stop.abort();
    await Promise.all(Array.from(this.#runs.values(), ({ ended }) => ended));
  }

  #admit(id: string): void {
    if (this.#runs.size >= MAX_ACTIVE) {
      throw new ServerError('busy', `${MAX_ACTIVE} crawls are running or waiting already.`);
    }
    if (this.#runs.has(id)) {
      throw new ServerError('already-running', `These seeds are being crawled, as crawl ${id}.`);
    }
  }

  #begin(job: CrawlJob, credentials?: Credentials): CrawlJob {
    if (!this.#isClosing) this.#launch(job, credentials);
    this.log.info({ crawl: job.id }, 'crawl started');
    return job;
  }

  /** The secrets among `credentials` are kept nowhere else. */
  #launch(job: CrawlJob, credentials?: Credentials): void {
    const { id } = job;
    const stop = new AbortController();
    const watchers = new Set<Watcher>();
    const onProgress = (progress: Progress): void => {
      run.latest = { ...job, progress };
      for (const watcher of watchers) watcher(run.latest);
    };
    const ended = this.corpus
      .run('runCrawl', { id, ...credentials }, { signal: stop.signal, onProgress })
      .catch((error) => this.#recordEnd(id, error, stop.signal))
      .catch((error): null => {
        this.log.error({ crawl: id, err: error }, 'the end of a crawl was not recorded');
        return null;
      })
      .then((last): void => {
        this.#runs.delete(id);
        this.log.info({ crawl: id, state: last?.state ?? 'paused' }, 'crawl stopped');
        for (const watcher of watchers) watcher(last);
      });
    const run: Run = { stop, watchers, ended };
    this.#runs.set(id, run);
  }

  async #recordEnd(id: string, error: unknown, { aborted }: AbortSignal): Promise<CrawlJob | null> {
    if (this.#isClosing) return null;
    if (aborted) return this.corpus.run('endCrawl', { id, state: 'cancelled', error: null });
    const { code, message } = describeFailure(error);
    if (code === 'internal') this.log.error({ crawl: id, err: error }, 'crawl failed');
    return this.corpus.run('endCrawl', { id, state: 'failed', error: { code, message } });
  }
}
