import type { Explanation } from './frontier/outcome.js';
import { Client } from './http/client.js';
import { explainFailure } from './http/failure.js';
import type { FetchResponse } from './http/fetcher.js';
import { redirectTarget } from './http/status.js';
import { type CrawlerOptions, settingsOf } from './options.js';
import { parseSeed } from './seeds.js';

export type OpenUrlOptions = Pick<
  CrawlerOptions,
  'timeout' | 'userAgent' | 'headers' | 'allowPrivate' | 'refusePrivate' | 'lookup' | 'fetcher'
> & {
  /** Abort it to let go of a body that is not read to its end. */
  readonly signal: AbortSignal;
};

const MOST_REDIRECTS = 20;

/**
 * Asks for one URL as a browser would, following redirects and not robots.txt. Gives the last
 * response with its body unread, or why there is none. `timeout` bounds only the connecting.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`.
 */
export async function openUrl(
  address: string,
  options: OpenUrlOptions,
): Promise<(FetchResponse & { url: string }) | Explanation> {
  const [seed, settings] = [parseSeed(address), settingsOf(options)];
  const { send, userAgent } = new Client([seed], settings, options);
  const request = { headers: { 'user-agent': userAgent }, timeout: settings.timeout };
  let url = seed.url.href;
  try {
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const hop = new AbortController();
      options.signal.throwIfAborted();
      options.signal.addEventListener('abort', () => hop.abort(), { signal: hop.signal });
      const response = { ...(await send({ ...request, url, signal: hop.signal })), url };
      const target = redirectTarget(response);
      if (!target) return response;
      hop.abort();
      url = target.href;
    }
    return { reason: 'redirect-loop' };
  } catch (error) {
    options.signal.throwIfAborted();
    return explainFailure(error);
  }
}
