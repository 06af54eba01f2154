import { type Crawler, type CrawlerOptions, createCrawler } from '@weblode/crawler';
import { createRenderer } from '@weblode/render';
import type { Store } from '@weblode/store';
import { openFrontier, type SqlFrontier } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import type { ReadingOptions } from '../ingest/pack.js';
import { type QueueOptions, takeUpEarlierWork } from './earlier-work.js';
import { type CrawledPage, commitPages, pageReader } from './pages.js';
import { type CrawlPlan, focusOf } from './plan.js';

type Hooks = Pick<CrawlerOptions<CrawledPage>, 'fetcher' | 'lookup' | 'priority' | 'onExchange'>;

/** What cannot be stored with a plan, and so is given by each process. */
export interface OpenCrawlOptions extends Hooks, ReadingOptions {
  /** Runs in the transaction that stores these documents. */
  readonly onStore?: (store: Store, ids: string[]) => Promise<unknown>;
  readonly onWarning?: (message: string) => void;
}

/** A crawl on a corpus, in parts. Any number of processes may `run` it at once. Dispose of one that has rendered. */
export interface OpenCrawl extends Pick<Crawler<CrawledPage>, 'run'>, AsyncDisposable {
  readonly settings: CrawlPlan['settings'];
  readonly frontier: SqlFrontier<CrawledPage>;
  /** Fills the queue: with the seeds, and with what earlier crawls left that this one wants. */
  queue(options?: QueueOptions): Promise<void>;
}

/** @throws {CrawlError} `invalid-option` */
export async function openCrawl(
  corpus: Corpus,
  plan: CrawlPlan,
  options: OpenCrawlOptions = {},
): Promise<OpenCrawl> {
  const { fetcher, lookup, priority = focusOf(plan.settings), onExchange, onStore } = options;
  const pool = await corpus.extractor();
  const frontier = await openFrontier<CrawledPage>(corpus.store, {
    crawl: plan.id,
    depth: plan.settings.depth,
    isReading: () => pool.running > 0,
    async commit(store, completed) {
      const pages = await commitPages(store, completed);
      const ids = pages.map(({ document }) => document.id);
      if (ids.length > 0) await onStore?.(store, ids);
    },
  });
  const reader = pageReader(pool, plan.settings.label, { ...options, ocr: plan.settings.ocr });
  const { render: mode, waitFor, scrolls } = plan.settings;
  const renderer = mode && createRenderer({ mode, waitFor, scrolls, onWarning: options.onWarning });
  const hooks = { frontier, reader, fetcher, lookup, priority, onExchange, renderer };
  const crawler = await createCrawler(plan.seeds, {
    ...plan.settings,
    ...hooks,
    startedAt: plan.startedAt,
    storedPage: (url) => corpus.store.documents.get(url, ['text', 'tree']),
  });
  return {
    frontier,
    settings: plan.settings,
    run: crawler.run,
    [Symbol.asyncDispose]: async () => renderer?.close(),
    async queue(queueOptions = {}): Promise<void> {
      await crawler.seed();
      await takeUpEarlierWork(corpus, plan, frontier, queueOptions);
    },
  };
}
