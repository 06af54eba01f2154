import type { Explanation } from './frontier/outcome.js';
import { Client } from './http/client.js';
import { within } from './http/download.js';
import { explainFailure } from './http/failure.js';
import type { FetchResponse } from './http/fetcher.js';
import { redirectTarget } from './http/status.js';
import { type CrawlerOptions, settingsOf } from './options.js';
import { parseSeed } from './seeds.js';

export type OpenUrlOptions = Pick<
  CrawlerOptions,
  'timeout' | 'userAgent' | 'headers' | 'allowPrivate' | 'refusePrivate' | 'lookup' | 'fetcher'
> & { readonly signal?: AbortSignal };

export interface OpenedUrl extends FetchResponse {
  /** Where the redirects led. */
  readonly url: string;
  /** Lets go of a body that is not read to its end. */
  close(): void;
}

const MOST_REDIRECTS = 20;

/**
 * Asks for one URL as a browser would, following redirects and not robots.txt. Gives the last
 * response with its body unread, or why there is none. `timeout` bounds the wait for each answer.
 *
 * @throws {CrawlError} `invalid-url` or `invalid-option`.
 */
export async function openUrl(
  address: string,
  options: OpenUrlOptions,
): Promise<OpenedUrl | Explanation> {
  const [seed, settings] = [parseSeed(address), settingsOf(options)];
  const { send, userAgent } = new Client([seed], settings, options);
  const request = { headers: { 'user-agent': userAgent }, timeout: settings.timeout };
  let url = seed.url.href;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const hop = new AbortController();
    const close = (): void => hop.abort();
    const signal = AbortSignal.any([hop.signal, options.signal ?? []].flat());
    try {
      const response = await within(request.timeout, signal, send({ ...request, url, signal }));
      const target = redirectTarget({ ...response, url });
      if (!target) return { ...response, url, close };
      url = target.href;
      close();
    } catch (error) {
      close();
      options.signal?.throwIfAborted();
      return explainFailure(error);
    }
  }
  return { reason: 'redirect-loop', detail: `more than ${MOST_REDIRECTS} redirects` };
}
