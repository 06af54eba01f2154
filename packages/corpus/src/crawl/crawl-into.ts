import { type CrawlResult, createCrawler, type RunOptions } from '@weblode/crawler';
import { createRenderer, findBrowser } from '@weblode/render';
import { tallyUrls } from '@weblode/store/crawls';
import { WarcWriter } from '@weblode/warc';
import type { Corpus } from '../corpus.js';
import { fitTemplates } from '../ingest/pack.js';
import type { TaskOptions } from '../task.js';
import { type Destination, resolveUrls } from './destinations.js';
import type { QueueOptions } from './earlier-work.js';
import { type OpenCrawlOptions, openCrawl } from './open-crawl.js';
import { assertSignedIn, type OutcomeCounts } from './outcomes.js';
import type { CrawledPage } from './pages.js';
import { focusOf, type PlanSettings, planCrawl } from './plan.js';
import { CrawlProgress } from './progress.js';
import { adviceOnShells, isUnrenderedShell } from './shells.js';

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
  await using crawl = await openCrawl(corpus, plan, {
    ...options,
    onExchange: warc?.write,
  });
  const { frontier, queue, run } = crawl;
  await queue(options);
  await using progress = new CrawlProgress(() => frontier.pending(), options.onProgress);
  await progress.report();
  let shells = 0;
  for await (const result of run({ signal, maxPages, maxWait })) {
    options.onResult?.(result);
    progress.count(result);
    if (isUnrenderedShell(plan, result)) shells++;
    for (const { message } of result.content?.document.warnings ?? []) {
      options.onWarning?.(`${result.url}: ${message}`);
    }
  }
  await progress.report();
  if (!signal?.aborted) await fitTemplates(corpus, signal);
  if (options.refresh || options.retryFailures !== false)
    await assertSignedIn(corpus.store, plan.id);
  const counts = { ...progress.counts, queued: await frontier.pending() };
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
