import type { Completion, CrawlRequest, Discovery, Lease, Retry } from '../frontier/frontier.js';
import { type Explanation, type Outcome, PASSING_REASONS } from '../frontier/outcome.js';
import type { CrawlResponse } from '../http/fetcher.js';
import { keyOf } from '../policies/url-key.js';
import type { FoundLink, Page, Reading } from '../reading/reader.js';
import type { Verdict } from '../traps/trap-detector.js';

const MOST_HOPS = 10;
/** A site may send a visitor round once, to set a cookie. */
const MOST_VISITS = 2;
const FIRST_BACK_OFF = 500;
const LONGEST_BACK_OFF = 60_000;
const DECLINED = new Set(['sound', 'not-a-document', 'private-address']);

/** What came of one lease: the URL is finished, or goes back to the frontier. */
export type Step<Content> = Finish<Content> | { readonly retry: Retry };

export interface Finish<Content> extends Omit<Completion<Content>, 'links'> {
  readonly response?: CrawlResponse;
  /** Links that the crawler made itself, such as the target of a redirect. */
  readonly leads?: readonly Discovery[];
  readonly page?: PageLinks;
}

/** How one URL ended. For a redirect, `detail` is the URL that it leads to. */
export interface CrawlResult<Content = Page>
  extends Omit<Completion<Content>, 'links' | 'report' | 'version'> {
  readonly url: string;
  readonly request: CrawlRequest;
  /** Whether the URL had been stored before. */
  readonly wasStored: boolean;
  /** Absent if no whole response came. */
  readonly response?: CrawlResponse;
  /** All of the page's links, followed or not. */
  readonly links: readonly FoundLink[];
}

export interface PageLinks {
  readonly links: Reading<unknown>['links'];
  readonly nofollow?: boolean;
  readonly verdict?: Verdict;
}

export function ended(outcome: Outcome, { reason, detail }: Explanation): Finish<never> {
  return { outcome, reason, detail };
}

/** Each hop goes through the frontier, so that robots.txt, scope and pacing apply to it too. */
export function redirected(
  discoverer: { redirect(from: CrawlRequest, url: URL): Discovery[] },
  request: CrawlRequest,
  target: URL,
  reason: 'redirect' | 'meta-refresh',
): Finish<never> {
  const chain = [...(request.trail.redirects ?? []), request.key];
  const targetKey = keyOf(target);
  const visits = chain.filter((key) => key === targetKey).length;
  if (visits >= MOST_VISITS || chain.length > MOST_HOPS) {
    return ended('failed', { reason: 'redirect-loop', detail: target.href });
  }
  const leads = discoverer.redirect(request, target);
  return { outcome: 'redirected', reason, detail: target.href, leads };
}

/** Whether a URL that gave no whole page is tried again, and when. */
export function stepAfterFault(
  { attempts, wasStored }: Lease,
  fault: Explanation,
  retries: number,
  retryAfter?: number,
): Step<never> {
  if (DECLINED.has(fault.reason)) return ended('skipped', fault);
  if (fault.reason === 'not-found') return ended(wasStored ? 'gone' : 'failed', fault);
  // A server that asks us to wait is not failing, so it gets more patience.
  const asksToWait = retryAfter !== undefined || fault.reason === 'rate-limited';
  const mayPass = asksToWait || PASSING_REASONS.includes(fault.reason);
  if (!mayPass || attempts >= (asksToWait ? 2 * retries : retries)) return ended('failed', fault);
  const after = retryAfter ?? Math.min(FIRST_BACK_OFF * 2 ** attempts, LONGEST_BACK_OFF);
  return { retry: { after, cause: fault } };
}

export function isPage({ outcome }: Pick<Completion, 'outcome'>): boolean {
  return outcome === 'stored' || outcome === 'unchanged';
}
