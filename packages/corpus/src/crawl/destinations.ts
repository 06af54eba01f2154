import { identify, REASONS, type Reason, withoutPassword } from '@weblode/crawler';
import { findUrls, type UrlRecord } from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';

/** Where a URL has led, as far as the corpus knows. */
export interface Destination {
  /** As it was given, less any password. */
  url: string;
  /** The end of its redirects. */
  finalUrl: string;
  /** The id of its document, or null if it has none. */
  id: string | null;
  /** Null if no crawl has seen it. */
  state: UrlRecord['state'] | null;
  reason: Reason | null;
  /** Why there is no document, in words. */
  message: string | null;
}

const MOST_HOPS = 20;

/** Follows each URL through the redirects on record. It sends no request. */
export async function resolveUrls(corpus: Corpus, urls: readonly string[]): Promise<Destination[]> {
  type Trail = { url: string; at: ReturnType<typeof identify>; record?: UrlRecord };
  const trails = urls.map((url): Trail => ({ url, at: identify(url) }));
  let moving = trails;
  for (let hops = 0; moving.length > 0 && hops < MOST_HOPS; hops++) {
    const keys = moving.map(({ at }) => at.key);
    const records = await findUrls(corpus.store, keys);
    for (const trail of moving) trail.record = records.get(trail.at.key);
    moving = moving.filter(({ record }) => record?.state === 'redirected');
    for (const trail of moving) trail.at = identify(trail.record?.detail ?? '');
  }
  return trails.map(({ url, at, record }) => {
    const isStored = record?.state === 'stored' || record?.state === 'unchanged';
    const finalUrl = record?.url ?? at.url;
    return {
      url: withoutPassword(url),
      finalUrl,
      id: isStored ? finalUrl : null,
      state: record?.state ?? null,
      reason: record?.reason ?? null,
      message: isStored ? null : explain(record),
    };
  });
}

/** Such as "the server has no such page (404 Not Found)". */
export function explain(record?: Pick<UrlRecord, 'reason' | 'detail'>): string {
  if (!record?.reason) return 'not fetched yet';
  return REASONS[record.reason] + (record.detail ? ` (${record.detail})` : '');
}

/** A seed that says noindex was still read, and a page that a refresh finds gone is a result. */
export function isLost({ state, reason }: Destination): boolean {
  if (state === 'skipped') return reason !== 'noindex' && reason !== 'sitemap';
  return state === 'failed' || state === 'redirected';
}
