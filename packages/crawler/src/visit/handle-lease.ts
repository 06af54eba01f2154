import type { Frontier, Lease } from '../frontier/frontier.js';
import type { Ranking } from '../priority.js';
import type { CrawlResult } from '../result.js';
import type { Discoverer } from './discoverer.js';
import type { Finish } from './step.js';
import type { Visitor } from './visitor.js';

export interface Parts<Content> {
  readonly frontier: Frontier<Content>;
  readonly visitor: Visitor<Content>;
  readonly discoverer: Discoverer;
  readonly ranking?: Ranking<Content>;
}

/** Visits a URL and settles its lease, even on an abort. Null if the URL has no outcome yet. */
export async function handleLease<Content>(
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
  const { request, wasStored } = lease;
  const result = {
    url: request.url,
    ...facts,
    links: page?.links ?? [],
    request,
    wasStored,
    response,
  };
  ranking?.learn(result);
  const found = page ? discoverer.links(request, page) : [];
  const links = [...leads, ...found];
  if (!(await frontier.complete(lease, { ...facts, report, version, links }))) return null;
  discoverer.remember(found);
  return result;
}
