import { hash } from 'node:crypto';
import type { CrawlerOptions, CrawlSettings } from '@weblode/crawler';
import { identify } from '@weblode/crawler';
import type { RenderOptions } from '@weblode/render';
import { Focus } from '@weblode/sound-links';
import { CorpusError } from '../errors.js';
import type { CrawledPage } from './pages.js';

export interface PlanSettings extends CrawlSettings, Pick<RenderOptions, 'waitFor' | 'scrolls'> {
  /** Run the scripts of every page in a browser, or of those that need it. */
  readonly render?: 'always' | 'auto';
  /** Given to every document stored. */
  readonly label?: string;
  /** `sound`, or the words of a topic: fetch first the links most likely to lead there. */
  readonly focus?: string;
  /** Read the text in images and scanned pages. */
  readonly ocr?: boolean;
}

/** All that a process needs to work on a crawl. It is plain JSON. */
export interface CrawlPlan {
  readonly format: typeof PLAN_FORMAT;
  /** Made from the seeds alone, so that the same seeds carry on the same crawl. */
  readonly id: string;
  readonly seeds: readonly string[];
  readonly settings: PlanSettings;
  readonly startedAt: number;
  /** In a stored plan, the secrets that were taken out of it, by name. */
  readonly withheld?: readonly string[];
}

/** What cannot be stored with a plan, and so is given by each process. */
export type CrawlHooks = Pick<
  CrawlerOptions<CrawledPage>,
  'fetcher' | 'lookup' | 'priority' | 'onExchange'
>;

export const PLAN_FORMAT = 1;

/** @throws {CrawlError} `invalid-url` */
export function planCrawl(seeds: readonly string[], options: PlanSettings): CrawlPlan {
  if (seeds.length === 0)
    throw new CorpusError('invalid-option', 'Give at least one URL to crawl.');
  const { depth, scope, include, exclude, sitemaps, delay, perHost, concurrency, timeout } =
    options;
  const { maxBytes, retries, userAgent, headers, refusePrivate, media, label, focus, ocr } =
    options;
  const { allowPrivate, session, render, waitFor, scrolls } = options;
  const keys = new Set(seeds.map((seed) => identify(seed).key));
  return {
    format: PLAN_FORMAT,
    id: hash('sha256', [...keys].sort().join('\n')).slice(0, 12),
    seeds,
    settings: {
      ...{ depth, scope, include, exclude, sitemaps, delay, perHost, concurrency, timeout },
      ...{ maxBytes, retries, userAgent, headers, refusePrivate, media, label, focus, ocr },
      ...{ allowPrivate, session, render, waitFor, scrolls },
    },
    startedAt: Date.now(),
  };
}

/** @throws {SoundLinksError} `invalid-option` if the focus has no word to look for. */
export function focusOf({ focus }: PlanSettings): Focus | undefined {
  return focus === undefined ? undefined : new Focus(focus);
}
