import type { Completion, CrawlRequest } from './frontier/frontier.js';
import type { CrawlResponse } from './http/fetcher.js';
import type { FoundLink, Page } from './reading/reader.js';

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

export function isPage({ outcome }: Pick<Completion, 'outcome'>): boolean {
  return outcome === 'stored' || outcome === 'unchanged';
}
