import {
  type Crawler,
  type CrawlerOptions,
  type CrawlResult,
  createCrawler,
  fileNameOf,
  type Reader,
  type Reading,
} from '@weblode/crawler';
import type { ExtractorPool } from '@weblode/extractors';
import { createRenderer, isEmptyShell } from '@weblode/render';
import type { Store } from '@weblode/store';
import { type Completed, openFrontier, type SqlFrontier } from '@weblode/store/frontier';
import type { PackedDocument } from '@weblode/store/pack';
import type { Corpus } from '../corpus.js';
import { isBrief, pack, type ReadingOptions } from '../ingest/pack.js';
import { type QueueOptions, takeUpEarlierWork } from './earlier-work.js';
import { isWithdrawn } from './outcomes.js';
import { type CrawlPlan, focusOf } from './plan.js';

export interface CrawledPage {
  readonly document: PackedDocument;
  /** For a priority to judge. */
  readonly text: string;
}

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
      const ids = await commitPages(store, completed);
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

function pageReader(
  pool: ExtractorPool,
  label?: string,
  reading: ReadingOptions = {},
): Reader<CrawledPage> {
  return async ({ url, headers, body }, { context, signal }) => {
    const [type] = [headers['content-type']].flat();
    const name = fileNameOf(headers) ?? url;
    const options = { name, type, context, origin: { id: url, label, baseUrl: url } };
    const arrival = { task: 'packPage', input: body, options, brief: isBrief(type) } as const;
    const packing = pack<Reading<PackedDocument>>(pool, arrival, { ...reading, signal });
    const page = (await packing.next()).value as Reading<PackedDocument>;
    return { ...page, content: { document: page.content, text: page.text } };
  };
}

/** Stores new and changed pages, and marks those that their site no longer offers. Gives the ids stored. */
async function commitPages(
  store: Store,
  completed: readonly Completed<CrawledPage>[],
): Promise<string[]> {
  const pages = completed.flatMap(({ completion }) => completion.content ?? []);
  const withdrawn = completed
    .filter(({ lease, completion }) => isWithdrawn({ ...completion, wasStored: lease.wasStored }))
    .map(({ lease }) => ({ id: lease.request.url, condition: 'gone' as const }));
  if (pages.length > 0) await store.documents.put(pages.map(({ document }) => document));
  if (withdrawn.length > 0) await store.documents.annotate(withdrawn);
  return pages.map(({ document }) => document.id);
}

/** A page with more text than this, menus included, is not worth a second look. */
const LONGEST_SHELL = 2000;

export function isUnrenderedShell(
  { settings }: Pick<CrawlPlan, 'settings'>,
  { content, response }: CrawlResult<CrawledPage>,
): boolean {
  if (settings.render || !content || !response) return false;
  return content.text.length < LONGEST_SHELL && isEmptyShell(response);
}

export function adviceOnShells(count: number): string {
  const pages = count === 1 ? '1 page is an empty shell' : `${count} pages are empty shells`;
  return `${pages} for scripts to fill, and no script was run. Add --render auto to run them.`;
}
