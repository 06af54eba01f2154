import { crawl } from './crawler.js';
import type { Completion, Lease } from './frontier/frontier.js';
import { MemoryFrontier } from './frontier/memory-frontier.js';
import type { AddressOptions } from './http/steps/addresses.js';
import type { CrawlerOptions, RunOptions } from './options.js';
import type { Reading } from './reading/reader.js';
import { identify } from './seeds.js';
import type { CrawlResult } from './visit/step.js';

export type FetchEachOptions = Pick<RunOptions, 'signal'> &
  Pick<CrawlerOptions, 'delay' | 'perHost' | 'concurrency' | 'timeout' | 'maxBytes' | 'retries'> &
  Pick<CrawlerOptions, 'userAgent' | 'headers' | 'fetcher' | keyof AddressOptions> & {
    /** Whether to follow a redirect to this URL. One refused ends as `out-of-scope`. */
    readonly follows?: (url: string) => boolean;
  };

export interface Fetched
  extends Pick<CrawlResult, 'reason' | 'detail' | 'status' | 'type' | 'size'> {
  /** As it was given. */
  readonly url: string;
  /** Where its redirects led. */
  readonly finalUrl: string;
  /** Null if it could not be fetched whole; `reason` then says why. */
  readonly body: Uint8Array | null;
}

const NOTHING: Reading<null> = { content: null, links: [], text: '' };

/**
 * Downloads files of any kind as politely as a crawl: robots.txt, pacing, retries and limits. It
 * follows redirects but no links, and yields once for each distinct URL, in the order they end.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`, before any request.
 */
export async function* fetchEach(
  urls: Iterable<string>,
  options: FetchEachOptions = {},
): AsyncGenerator<Fetched> {
  const left = new Set(urls);
  // A URL that redirects to a file already handed over needs another round, in which it leads.
  while (left.size > 0) {
    for await (const fetched of round([...left], options)) {
      left.delete(fetched.url);
      yield fetched;
    }
  }
}

async function* round(urls: string[], options: FetchEachOptions): AsyncGenerator<Fetched> {
  const { follows = (): boolean => true } = options;
  const askers = new Map<string, string[]>();
  const ask = (target: string, given: string[]): void => {
    const { key } = identify(target);
    askers.set(key, [...(askers.get(key) ?? []), ...given]);
  };
  for (const url of urls) ask(url, [url]);
  // A redirect that is not to be followed is never queued.
  const frontier = new (class extends MemoryFrontier {
    override complete(lease: Lease, completion: Completion): Promise<boolean> {
      const links = completion.links?.filter(({ url }) => follows(url));
      return super.complete(lease, { ...completion, links });
    }
  })();
  const filesAlone = { frontier, depth: 0, media: true, reader: () => NOTHING };
  for await (const result of crawl(urls, { ...options, ...filesAlone })) {
    const { outcome, reason, detail, status, type, size, request } = result;
    const given = askers.get(request.key) ?? [];
    askers.delete(request.key);
    if (outcome === 'redirected' && detail) {
      if (follows(detail)) ask(detail, given);
      else
        for (const url of given)
          yield { url, finalUrl: detail, body: null, reason: 'out-of-scope' };
      continue;
    }
    const body = outcome === 'stored' ? (result.response?.body ?? null) : null;
    for (const url of given)
      yield { url, finalUrl: result.url, body, reason, detail, status, type, size };
  }
}
