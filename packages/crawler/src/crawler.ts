import { CrawlError } from './errors.js';
import type { CrawlRequest, Frontier, Lease } from './frontier/frontier.js';
import { MemoryFrontier } from './frontier/memory-frontier.js';
import { Client } from './http/client.js';
import { type CrawlerOptions, type RunOptions, settingsOf } from './options.js';
import { Scope } from './policies/scope.js';
import { Ranking } from './priority.js';
import { type Page, type Reader, readPage } from './reading/reader.js';
import type { CrawlResult } from './result.js';
import { RobotsCache } from './robots/robots-cache.js';
import { productToken } from './robots/robots-txt.js';
import { Run } from './run.js';
import { parseSeed } from './seeds.js';
import { Discoverer } from './visit/discoverer.js';
import { PageJudge } from './visit/page-judge.js';
import type { Finish } from './visit/step.js';
import { Visitor } from './visit/visitor.js';

export type Seeds = string | URL | Iterable<string | URL>;

/** A crawl taken apart, for those who keep its frontier elsewhere or work it in batches. */
export interface Crawler<Content = Page> {
  /** Queues the seeds that the frontier does not know. */
  seed(): Promise<void>;
  /** Works through the frontier. Runs may overlap, and share cookies and robots.txt rules. */
  run(options?: RunOptions): AsyncGenerator<CrawlResult<Content>>;
  /** Whether the settings admit a request, and the page that linked to it is in scope too. */
  covers(request: CrawlRequest): boolean;
}

interface Parts<Content> {
  readonly frontier: Frontier<Content>;
  readonly visitor: Visitor<Content>;
  readonly discoverer: Discoverer;
  readonly ranking?: Ranking<Content>;
}

/**
 * Crawls from the seeds, and yields how each URL that it takes up ends: a page that fails is a
 * result too. It fetches no more than `concurrency` URLs ahead of the loop that reads it, and
 * stops when that loop is left.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`, before any request.
 * @example for await (const page of crawl('https://example.org/')) console.log(page.content?.title);
 */
export async function* crawl<Content = Page>(
  seeds: Seeds,
  options: CrawlerOptions<Content> & RunOptions = {},
): AsyncGenerator<CrawlResult<Content>> {
  const crawler = await createCrawler(seeds, options);
  await crawler.seed();
  yield* crawler.run(options);
}

/** @throws {CrawlError} `invalid-url` or `invalid-option`. */
export async function createCrawler<Content = Page>(
  addresses: Seeds,
  options: CrawlerOptions<Content> = {},
): Promise<Crawler<Content>> {
  const isOne = typeof addresses === 'string' || addresses instanceof URL;
  const seeds = Array.from(isOne ? [addresses] : addresses, parseSeed);
  const settings = settingsOf(options);
  if (settings.refusePrivate && options.fetcher) {
    throw new CrawlError(
      'invalid-option',
      'refusePrivate cannot see where your own fetcher connects. Give it to createHttpFetcher() instead.',
    );
  }
  const {
    frontier = new MemoryFrontier(),
    reader = readPage as Reader<unknown> as Reader<Content>,
    priority,
  } = options;
  const ranking = priority && new Ranking(priority, frontier);
  const scope = await Scope.around(
    seeds.map(({ url }) => url),
    settings,
  );
  const discoverer = new Discoverer(settings, scope, ranking?.score);
  const client = new Client(seeds, settings, options);
  const robots = new RobotsCache(client, frontier, options.startedAt ?? Date.now());
  const token = productToken(settings.userAgent);
  const judge = new PageJudge({ reader, discoverer, frontier, token, context: !!priority });
  const visitor = new Visitor({ settings, client, robots, discoverer, judge });
  const parts = { frontier, visitor, discoverer, ranking };

  return {
    seed: () => frontier.add(seeds.flatMap(({ url }) => discoverer.seed(url))),
    run: (runOptions = {}) => run(parts, settings.concurrency, runOptions),
    covers: (request) =>
      discoverer.refusal(new URL(request.url), request) === null &&
      scope.contains(new URL(request.referrer ?? request.url), request.trail.root),
  };
}

async function* run<Content>(
  parts: Parts<Content>,
  concurrency: number,
  options: RunOptions,
): AsyncGenerator<CrawlResult<Content>> {
  const { frontier, ranking } = parts;
  const beforeLease = (): Promise<void> | undefined => ranking?.update();
  try {
    yield* new Run(
      {
        frontier,
        concurrency,
        beforeLease,
        handle: (lease, signal) => handle(parts, lease, signal),
      },
      options,
    ).results();
  } finally {
    await ranking?.save();
  }
}

async function handle<Content>(
  parts: Parts<Content>,
  lease: Lease,
  signal: AbortSignal,
): Promise<CrawlResult<Content> | null> {
  const { frontier, visitor } = parts;
  try {
    const step = await visitor.visit(lease, signal);
    if (!('retry' in step)) return await finish(parts, lease, step);
    await frontier.retry(lease, step.retry);
    return null;
  } catch (error) {
    // If even this fails, the lease lapses by itself, and the first error is the one to tell.
    await frontier.retry(lease, { report: visitor.reportOnAbort(lease) }).catch(() => {});
    throw error;
  }
}

async function finish<Content>(
  { frontier, discoverer, ranking }: Parts<Content>,
  lease: Lease,
  { page, leads = [], response, report, version, ...facts }: Finish<Content>,
): Promise<CrawlResult<Content> | null> {
  const { request } = lease;
  const result = { url: request.url, ...facts, links: page?.links ?? [], request, response };
  ranking?.learn(result);
  const found = page ? discoverer.links(request, page) : [];
  const links = [...leads, ...found];
  if (!(await frontier.complete(lease, { ...facts, report, version, links }))) return null;
  discoverer.remember(found);
  return result;
}
