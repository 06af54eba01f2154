import type { Store } from '@weblode/store';
import {
  nextUrl,
  readCrawlNote,
  readJob,
  readJobs,
  tallyUrls,
  writeJob,
} from '@weblode/store/crawls';
import type { Corpus, Progress } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { type CrawlOptions, type CrawlSummary, checkCrawl, crawlInto } from './crawl-into.js';
import { isLost } from './destinations.js';
import { countOutcomes, type Standing } from './outcomes.js';
import { type Credentials, planCrawl, readable, requireSecrets, withholdSecrets } from './plan.js';
import { reasonsIn, type Status } from './status.js';

type Hooks = 'signal' | 'fetcher' | 'lookup' | 'priority' | `on${string}`;

/** The options of a crawl that can be stored. */
export type CrawlJobOptions = Omit<CrawlOptions, Hooks>;

/** A crawl with a record in the corpus, from which another process can take it up. */
export interface CrawlJob {
  format: number;
  /** Made from the seeds alone, so that the same seeds are the same job. */
  id: string;
  seeds: string[];
  options: CrawlJobOptions;
  /** The secrets that it was started with, by name. They are not stored, and must be given again. */
  withheld?: string[];
  /** A job whose process was stopped is still `running`. */
  state: 'running' | 'finished' | 'failed' | 'cancelled';
  /** In milliseconds since 1970. */
  startedAt: number;
  endedAt: number | null;
  /** Counts the pages from before any restart too. */
  progress: Progress | null;
  /** Of the run that ended the job. */
  summary: CrawlSummary | null;
  error: { code: string; message: string } | null;
}

type Ending = Pick<CrawlJob, 'state'> & Partial<Pick<CrawlJob, 'summary' | 'error'>>;

const JOB_FORMAT = 1;
const RUNNING = { state: 'running', endedAt: null, summary: null, error: null } as const;

/**
 * Records a job as running, in place of any earlier one with these seeds. `runCrawlJob` does it.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`.
 */
export async function openCrawlJob(
  corpus: Corpus,
  seeds: readonly string[],
  options: CrawlJobOptions = {},
): Promise<CrawlJob> {
  await checkCrawl(seeds, options);
  const { id, startedAt } = planCrawl(seeds, options);
  const { headers, ...safe } = withholdSecrets({ ...options, seeds });
  const kept = { ...options, headers, password: undefined, session: undefined };
  const job = { format: JOB_FORMAT, id, ...safe, options: kept, startedAt, progress: null };
  return save(corpus, { ...job, ...RUNNING });
}

/**
 * Records a job as running again. The pages that it has count towards its limit, which `maxPages`
 * replaces. A job that has reached its limit, and is given no other, takes as many again.
 *
 * @throws {CorpusError} `secret-needed` if it was started with one.
 */
export async function reopenCrawlJob(
  corpus: Corpus,
  id: string,
  { maxPages }: Pick<CrawlOptions, 'maxPages'> = {},
): Promise<CrawlJob> {
  const { progress, options, ...job } = await getCrawlJob(corpus, id);
  requireSecrets(job);
  const isSpent = !maxPages && (progress?.done ?? 0) >= (options.maxPages ?? Infinity);
  return save(corpus, {
    ...job,
    options: { ...options, maxPages: maxPages ?? options.maxPages },
    progress: progress && isSpent ? { ...progress, done: 0 } : progress,
    ...RUNNING,
  });
}

/**
 * Works on a job until it ends, and records how. `options` are laid over the job's own. An abort or
 * an error leaves it `running`: call this again to carry on, or `endCrawlJob`.
 *
 * @throws {CorpusError} `secret-needed`, unless `seeds` and `headers` have what the job withheld.
 */
export async function runCrawlJob(
  corpus: Corpus,
  id: string,
  options: CrawlOptions & Partial<Credentials> = {},
): Promise<CrawlJob> {
  const job = await getCrawlJob(corpus, id);
  const { seeds = job.seeds, headers = job.options.headers } = options;
  requireSecrets(job, { ...options, seeds, headers });
  const earlier = job.progress?.done ?? 0;
  const { maxPages } = job.options;
  let { progress } = job;
  let stored = earlier;
  let saving: Promise<unknown> = Promise.resolve();
  const summary = await crawlInto(corpus, seeds, {
    ...job.options,
    ...options,
    headers,
    // A job that has reported has begun its check, and carries on with it.
    refresh: (options.refresh ?? job.options.refresh) && progress === null,
    maxPages: maxPages && Math.max(0, maxPages - earlier),
    // The count commits with the pages, so that `maxPages` holds across any stop.
    async onStore(store: Store, ids: string[]): Promise<void> {
      stored += ids.length;
      progress = { phase: 'Crawling', ...progress, done: Math.max(progress?.done ?? 0, stored) };
      await save({ store }, { ...job, progress });
      await options.onStore?.(store, ids);
    },
    onProgress({ done, total = done, ...rest }: Progress): void {
      const most = Math.min(earlier + total, maxPages ?? Number.POSITIVE_INFINITY);
      progress = { ...rest, done: Math.max(stored, earlier + done), total: most };
      // A count that fails to be saved is made good by the next.
      saving = saving.then(() => save(corpus, { ...job, progress })).catch((): void => {});
      options.onProgress?.(progress);
    },
  }).finally(() => saving.then(() => save(corpus, { ...job, progress })));
  return endCrawlJob(corpus, id, endingOf(summary));
}

export async function endCrawlJob(corpus: Corpus, id: string, ending: Ending): Promise<CrawlJob> {
  return save(corpus, { ...(await getCrawlJob(corpus, id)), ...ending, endedAt: Date.now() });
}

/** @throws {CorpusError} `not-found` or `newer-format`. */
export async function getCrawlJob(corpus: Corpus, id: string): Promise<CrawlJob> {
  const job = await readJob<CrawlJob>(corpus.store, id);
  if (!job) throw new CorpusError('not-found', `There is no crawl ${id}.`);
  return readable(job, JOB_FORMAT);
}

/** The latest to start comes first. Those of a later release are left out. */
export async function listCrawlJobs(corpus: Corpus): Promise<CrawlJob[]> {
  return (await readJobs<CrawlJob>(corpus.store)).filter(({ format }) => format <= JOB_FORMAT);
}

function endingOf(summary: CrawlSummary): Ending {
  const { seeds, stored, unchanged } = summary;
  if (stored + unchanged > 0 || !seeds.every(isLost)) return { state: 'finished', summary };
  const [{ finalUrl, reason, message }] = seeds;
  const error = { code: reason ?? 'unreachable-seed', message: `${finalUrl}: ${message}.` };
  return { state: 'failed', summary, error };
}

async function save({ store }: Pick<Corpus, 'store'>, job: CrawlJob): Promise<CrawlJob> {
  await writeJob(store, job);
  return job;
}

/** How a crawl stands, over all its runs. */
export interface CrawlReport {
  /** Each of its URLs, by how it last ended. */
  counts: Standing;
  /** Why URLs were not stored, commonest first. */
  reasons: Status['reasons'];
  /** Null unless its next step has been, or will be, some seconds in coming. */
  wait: Wait | null;
}

export interface Wait {
  host: string;
  /** The answer to a request for robots.txt or a page; or a rest that the site or the user asked for. */
  cause: 'robots' | 'answer' | 'crawl-delay' | 'slow-down' | 'delay';
  /** For an answer, how long it has been awaited; for a rest, how much is left. */
  seconds: number;
}

const NOTICEABLE_SECONDS = 2;

/**
 * It reads all the crawl's URLs, so call it sparingly.
 *
 * @throws {CorpusError} `not-found` or `newer-format`.
 */
export async function reportOnCrawl(corpus: Corpus, id: string): Promise<CrawlReport> {
  const wait = await waitOf(corpus, await getCrawlJob(corpus, id));
  return {
    counts: await countOutcomes(corpus.store, id),
    reasons: reasonsIn(await tallyUrls(corpus.store, id)),
    wait: wait && wait.seconds >= NOTICEABLE_SECONDS ? wait : null,
  };
}

async function waitOf({ store }: Corpus, { id, options }: CrawlJob): Promise<Wait | null> {
  const next = await nextUrl(store, id);
  if (!next) return null;
  const { url, state, readyAt, pace } = next;
  const { host, origin } = new URL(url);
  const hasRules = (await readCrawlNote(store, `${id} robots ${origin}`)) !== null;
  // Another crawl may be the one that has the host's attention.
  if (state === 'lent' || pace.open >= pace.parallel) {
    const seconds = Math.round((Date.now() - pace.lastStart) / 1000);
    return { host, cause: hasRules ? 'answer' : 'robots', seconds };
  }
  const seconds = Math.round((readyAt - Date.now()) / 1000);
  if (state === 'resting' || pace.penalty > 0) return { host, cause: 'slow-down', seconds };
  return { host, cause: pace.delay === options.delay ? 'delay' : 'crawl-delay', seconds };
}
