import { type CrawlResult, createCrawler, type RunOptions } from '@weblode/crawler';
import { createRenderer, findBrowser } from '@weblode/render';
import { tallyUrls } from '@weblode/store/crawls';
import { WarcWriter } from '@weblode/warc';
import type { Corpus, TaskOptions } from '../corpus.js';
import { fitTemplates } from '../ingest/pack.js';
import { type Destination, resolveUrls } from './destinations.js';
import type { QueueOptions } from './earlier-work.js';
import {
  adviceOnShells,
  type CrawledPage,
  isUnrenderedShell,
  type OpenCrawlOptions,
  openCrawl,
} from './open-crawl.js';
import { addOutcome, assertSignedIn, noOutcomes, type OutcomeCounts } from './outcomes.js';
import { focusOf, type PlanSettings, planCrawl } from './plan.js';

export interface CrawlOptions
  extends PlanSettings,
    QueueOptions,
    TaskOptions,
    Omit<OpenCrawlOptions, 'onExchange'>,
    Pick<RunOptions, 'maxPages' | 'maxWait'> {
  /** A file to which every response is appended; gzipped if its name ends in `.gz`. */
  readonly warc?: string;
  readonly onResult?: (result: CrawlResult<CrawledPage>) => void;
  /** Hears what could not be read of each page and, at the end, why a crawl may hold less than was expected. */
  readonly onWarning?: (message: string) => void;
}

/** The counts are of the URLs that this run took up. */
export interface CrawlSummary extends OutcomeCounts {
  /** URLs left for another run, by `maxPages` or by a host that asked for a long rest. */
  queued: number;
  /** Pages that were stored with next to no text, since their scripts were not run. Absent if none. */
  shells?: number;
  /** Where each seed led. */
  seeds: Destination[];
}

/** Counting the queue may take this share of the time, however long the queue is. */
const REPORTS = { shortestInterval: 250, share: 0.02 };
const LONGEST_IDLE = 15 * 60 * 1000;
const TRAPPED =
  'Some links lead into a trap, and were not followed; `weblode status --only trap` lists them.';
const ALL_RESTING =
  'Every host that is left has asked for a long rest, by Retry-After or Crawl-delay. Carry on later.';

/**
 * Crawls from the seeds and stores what it reads. Each page commits with its links and its place
 * in the queue, so after any stop the same call carries on. A URL that fails, even a seed, is a
 * result and no error.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`, before any request.
 * @throws {CorpusError} `session-ended`, at the end, if a site no longer shows its stored pages.
 */
export async function crawlInto(
  corpus: Corpus,
  seeds: readonly string[],
  options: CrawlOptions = {},
): Promise<CrawlSummary> {
  const { signal, maxPages, maxWait = LONGEST_IDLE } = options;
  const plan = planCrawl(seeds, options);
  using warc = options.warc === undefined ? null : new WarcWriter(options.warc);
  await using crawl = await openCrawl(corpus, plan, { ...options, onExchange: warc?.write });
  const { frontier, queue, run } = crawl;
  await queue(options);
  const outcomes = noOutcomes();
  const startedAt = performance.now();
  async function report(): Promise<void> {
    if (!options.onProgress) return;
    const queued = await frontier.pending();
    const done = outcomes.stored + outcomes.unchanged;
    const rate = (1000 * done) / Math.max(1, performance.now() - startedAt);
    const detail = `${rate.toFixed(rate < 10 ? 1 : 0)} pages/s, ${queued} queued, ${outcomes.failed} failed`;
    options.onProgress({ phase: 'Crawling', done, total: done + queued, detail });
  }
  let shells = 0;
  for await (const result of withReports(run({ signal, maxPages, maxWait }), report)) {
    options.onResult?.(result);
    addOutcome(outcomes, result);
    if (isUnrenderedShell(plan, result)) shells++;
    for (const { message } of result.content?.document.warnings ?? []) {
      options.onWarning?.(`${result.url}: ${message}`);
    }
  }
  if (!signal?.aborted) await fitTemplates(corpus, signal);
  if (options.refresh || options.retryFailures !== false)
    await assertSignedIn(corpus.store, plan.id);
  const counts = { ...outcomes, queued: await frontier.pending() };
  // What cut the crawl short that its user did not ask for.
  if (options.onWarning && counts.stored > 0) {
    const tallies = await tallyUrls(corpus.store, plan.id);
    if (tallies.some(({ reason }) => reason === 'trap')) options.onWarning(TRAPPED);
  }
  const hasHadEnough = maxPages !== undefined && counts.stored + counts.unchanged >= maxPages;
  if (counts.queued > 0 && !hasHadEnough) options.onWarning?.(ALL_RESTING);
  if (shells > 0) options.onWarning?.(adviceOnShells(shells));
  return { ...counts, ...(shells > 0 && { shells }), seeds: await resolveUrls(corpus, seeds) };
}

/** Reports first and last, and by a timer after each item, since the next may be a long way off. */
async function* withReports<Item>(
  items: AsyncIterable<Item>,
  report: () => Promise<void>,
): AsyncGenerator<Item> {
  let reporting = report();
  let nextAt = performance.now() + REPORTS.shortestInterval;
  let timer: NodeJS.Timeout | undefined;
  async function reportInTime(): Promise<void> {
    const began = performance.now();
    timer = undefined;
    nextAt = began + REPORTS.shortestInterval;
    // Whatever fails this report also fails the last.
    await report().catch((): void => {});
    nextAt = Math.max(nextAt, began + (performance.now() - began) / REPORTS.share);
  }
  await reporting;
  try {
    for await (const item of items) {
      yield item;
      const wait = Math.max(0, nextAt - performance.now());
      timer ??= setTimeout(() => (reporting = reporting.then(reportInTime)), wait);
    }
  } finally {
    clearTimeout(timer);
    await reporting;
  }
  await report();
}

/**
 * Stores the pages of a list, following redirects but no links, and says in the same order what
 * became of each. A URL that has been tried is not fetched again, unless `retryFailures` is set.
 */
export async function fetchUrls(
  corpus: Corpus,
  urls: readonly string[],
  options: CrawlOptions = {},
): Promise<Destination[]> {
  if (urls.length === 0) return [];
  return (await crawlInto(corpus, urls, { retryFailures: false, ...options, depth: 0 })).seeds;
}

/** Throws what `crawlInto` would about its arguments, without touching a corpus or the network. */
export async function checkCrawl(
  seeds: readonly string[],
  options: PlanSettings = {},
): Promise<void> {
  const { settings } = planCrawl(seeds, options);
  await createCrawler(seeds, { ...settings, priority: focusOf(settings) });
  if (!settings.render) return;
  createRenderer({ ...settings, mode: settings.render });
  findBrowser();
}
