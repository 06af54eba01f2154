import { type Crawler, createCrawler, identify } from '@weblode/crawler';
import type { Store } from '@weblode/store';
import { openFrontier, type SqlFrontier } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import type { Prepared } from '../ingest/prepare.js';
import { closeRefresh, takeUpEarlierWork } from './earlier-work.js';
import { commitPages, pageReader } from './pages.js';
import type { CrawlHooks, CrawlPlan } from './plan.js';

export interface OpenCrawlOptions extends CrawlHooks {
  /** Runs in the transaction that stores these documents. */
  readonly onStore?: (store: Store, ids: string[]) => Promise<unknown>;
}

export interface QueueOptions {
  /** Check again what has been fetched. One that was stopped carries on where it was. */
  readonly refresh?: boolean;
  /** Try again the seeds that were not stored, and failures that may have passed. Default true. */
  readonly retryFailures?: boolean;
}

/** A crawl on a corpus, in parts. Any number of processes may `run` it at once. */
export interface OpenCrawl extends Pick<Crawler<Prepared>, 'run'> {
  readonly frontier: SqlFrontier<Prepared>;
  /** Fills the queue: with the seeds, and with what earlier crawls left that this one wants. */
  queue(options?: QueueOptions): Promise<void>;
}

/** @throws {CrawlError} `invalid-option` */
export async function openCrawl(
  corpus: Corpus,
  plan: CrawlPlan,
  options: OpenCrawlOptions = {},
): Promise<OpenCrawl> {
  const { fetcher, priority, onExchange, onStore } = options;
  const frontier = await openFrontier<Prepared>(corpus.store, {
    crawl: plan.id,
    async commit(store, completed) {
      const pages = await commitPages(store, completed);
      if (pages.length > 0)
        await onStore?.(
          store,
          pages.map(({ document }) => document.id),
        );
    },
  });
  const reader = pageReader(corpus, plan.settings.label);
  const hooks = { frontier, reader, fetcher, priority, onExchange, startedAt: plan.startedAt };
  const crawler = await createCrawler(plan.seeds, { ...plan.settings, ...hooks });
  return {
    frontier,
    run: crawler.run,
    async queue({ refresh = false, retryFailures = true } = {}): Promise<void> {
      await closeRefresh(frontier);
      await crawler.seed();
      if (retryFailures) {
        await frontier.reopen({
          kind: 'seeds',
          keys: plan.seeds.map((seed) => identify(seed).key),
        });
        await frontier.reopen({ kind: 'failures' });
      }
      await takeUpEarlierWork(corpus, plan, frontier, refresh);
    },
  };
}
