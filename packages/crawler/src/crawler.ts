import type { CrawlRequest } from './frontier/frontier.js';
import { MemoryFrontier } from './frontier/memory-frontier.js';
import { Client } from './http/client.js';
import { type CrawlerOptions, type RunOptions, settingsOf } from './options.js';
import { Scope } from './policies/scope.js';
import { Ranking } from './priority.js';
import { type Page, type Reader, readPage } from './reading/reader.js';
import { Rendering } from './rendering/rendering.js';
import type { CrawlResult } from './result.js';
import { RobotsCache } from './robots/robots-cache.js';
import { productToken } from './robots/robots-txt.js';
import { Run } from './run.js';
import { publicHeaders } from './secrets.js';
import { parseSeed } from './seeds.js';
import { Discoverer } from './visit/discoverer.js';
import type { Parts } from './visit/handle-lease.js';
import { PageGuard } from './visit/page-guard.js';
import { PageJudge } from './visit/page-judge.js';
import { Visitor } from './visit/visitor.js';

const SEEDS_AT_ONCE = 2000;

export type Seeds = string | URL | Iterable<string | URL>;

/** A crawl taken apart, for those who keep its frontier elsewhere or work it in batches. */
export interface Crawler<Content = Page> {
  /** Queues the seeds that the frontier does not know. */
  seed(): Promise<void>;
  /** Works through the frontier. Runs may overlap, and share cookies and robots.txt rules. */
  run(options?: RunOptions): AsyncGenerator<CrawlResult<Content>>;
  /** Whether the scope, the patterns and the depth all let a request through. */
  admits(request: CrawlRequest): boolean;
  hasInScope(url: string): boolean;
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
  const {
    frontier = new MemoryFrontier(),
    reader = readPage as Reader<unknown> as Reader<Content>,
    priority,
    renderer,
  } = options;
  const ranking = priority && new Ranking(priority, frontier);
  const scope = await Scope.around(
    seeds.map(({ url }) => url),
    settings,
  );
  // A fetcher of the caller's may have signed in.
  const holdsSession =
    !!(options.fetcher || options.session) ||
    Object.keys(settings.headers).length > Object.keys(publicHeaders(settings.headers)).length ||
    seeds.some((seed) => seed.authorization);
  const discoverer = new Discoverer(
    { ...settings, holdsSession, renders: !!renderer },
    scope,
    ranking?.score,
  );
  const guard = new PageGuard({
    frontier,
    discoverer,
    holdsSession,
    storedPage: options.storedPage,
  });
  const client = new Client(seeds, settings, options);
  const robots = new RobotsCache(client, frontier, options.startedAt ?? Date.now());
  const token = productToken(settings.userAgent);
  const judge = new PageJudge({ reader, discoverer, guard, frontier, token, context: !!priority });
  const rendering = renderer && new Rendering(renderer, client, settings);
  const visitor = new Visitor({ settings, client, robots, discoverer, guard, judge, rendering });
  const parts: Parts<Content> = { frontier, visitor, discoverer, ranking };

  return {
    async seed(): Promise<void> {
      for (let start = 0; start < seeds.length; start += SEEDS_AT_ONCE) {
        const batch = seeds.slice(start, start + SEEDS_AT_ONCE);
        await frontier.add(batch.flatMap(({ url }) => discoverer.seed(url)));
      }
    },
    run: (runOptions = {}) => new Run(parts, settings.concurrency, runOptions).results(),
    admits: (request) => discoverer.refusal(new URL(request.url), request) === null,
    hasInScope: (url) => scope.contains(new URL(url)),
  };
}
