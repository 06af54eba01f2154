import type { CrawlRequest } from './frontier/frontier.js';
import { MemoryFrontier } from './frontier/memory-frontier.js';
import { Client } from './http/client.js';
import { loadSiteOf } from './http/session.js';
import { type CrawlerOptions, type RunOptions, settingsOf } from './options.js';
import { Scope } from './policies/scope.js';
import { Ranking } from './priority.js';
import { type Page, type Reader, readPage } from './reading/reader.js';
import { renderWith } from './rendering/rendering.js';
import { RobotsCache } from './robots/robots-cache.js';
import { run } from './run.js';
import { parseSeed, publicHeaders } from './seeds.js';
import { TrapDetector } from './traps/trap-detector.js';
import { Discoverer } from './visit/discoverer.js';
import { PageGuard } from './visit/page-guard.js';
import type { CrawlResult } from './visit/step.js';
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
  const { frontier = new MemoryFrontier(), priority, renderer, storedPage } = options;
  const ranking = priority && new Ranking(priority, frontier);
  const sites = seeds.map(({ url }) => url);
  const scope = new Scope(
    sites,
    settings,
    settings.scope === 'domain' ? await loadSiteOf() : String,
  );
  // A fetcher of the caller's may have signed in.
  const holdsSession =
    !!(options.fetcher || options.session) ||
    Object.keys(settings.headers).length > Object.keys(publicHeaders(settings.headers)).length ||
    seeds.some((seed) => seed.authorization);
  const rules = { ...settings, holdsSession, renders: !!renderer };
  const discoverer = new Discoverer(rules, scope, ranking?.score);
  const client = new Client(seeds, settings, options);
  const visitor = new Visitor<Content>({
    settings,
    frontier,
    ranking,
    discoverer,
    client,
    reader: options.reader ?? (readPage as Reader<unknown> as Reader<Content>),
    guard: new PageGuard({ frontier, discoverer, holdsSession, storedPage }),
    traps: new TrapDetector(),
    robots: new RobotsCache(client, frontier, options.startedAt ?? Date.now()),
    rendering: renderer && renderWith(renderer, client),
  });

  return {
    async seed(): Promise<void> {
      for (let start = 0; start < sites.length; start += SEEDS_AT_ONCE) {
        const batch = sites.slice(start, start + SEEDS_AT_ONCE);
        await frontier.add(batch.flatMap((url) => discoverer.seed(url)));
      }
    },
    run: (runOptions) => run(visitor, runOptions),
    admits: (request) => discoverer.refusal(new URL(request.url), request) === null,
    hasInScope: (url) => scope.contains(new URL(url)),
  };
}
