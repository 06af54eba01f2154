import type { Completion, Discovery, Retry } from '../frontier/frontier.js';
import type { Explanation, Outcome } from '../frontier/outcome.js';
import type { CrawlResponse } from '../http/fetcher.js';
import type { Reading } from '../reading/reader.js';
import type { Verdict } from '../traps/trap-detector.js';

/** What came of one lease: the URL is finished, or goes back to the frontier. */
export type Step<Content> = Finish<Content> | { readonly retry: Retry };

export interface Finish<Content> extends Omit<Completion<Content>, 'links'> {
  readonly response?: CrawlResponse;
  /** Links that the crawler made itself, such as the target of a redirect. */
  readonly leads?: readonly Discovery[];
  readonly page?: PageLinks;
}

export interface PageLinks {
  readonly links: Reading<unknown>['links'];
  readonly nofollow?: boolean;
  readonly verdict?: Verdict;
}

export function ended(outcome: Outcome, { reason, detail }: Explanation): Finish<never> {
  return { outcome, reason, detail };
}
