import type { Explanation } from './frontier/outcome.js';
import type { HostReport } from './frontier/pacing.js';
import { Client } from './http/client.js';
import { type Download, download, redirectTarget, within } from './http/download.js';
import { explainFailure, type FetchResponse, typeOf } from './http/fetcher.js';
import { type CrawlerOptions, settingsOf } from './options.js';
import { toHttpUrl } from './policies/url-key.js';
import { renderWith } from './rendering/rendering.js';
import { parseSeed } from './seeds.js';

export type OpenUrlOptions = Pick<CrawlerOptions, 'timeout' | 'userAgent' | 'headers' | 'session'> &
  Pick<CrawlerOptions, 'allowPrivate' | 'refusePrivate' | 'lookup' | 'fetcher' | 'renderer'> & {
    readonly signal?: AbortSignal;
  };

export interface OpenedUrl extends FetchResponse {
  /** Where the redirects led. */
  readonly url: string;
  /** Lets go of a body that is not read to its end. */
  close(): void;
}

const MOST_REDIRECTS = 20;
const AT_ONCE = 6;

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
  const [seed, settings] = [parseSeed(address), settingsOf({ ...options, retries: 0 })];
  const client = new Client([seed], settings, options);
  const { timeout, maxBytes, userAgent } = settings;
  const headers = { 'user-agent': userAgent };
  const rendering = options.renderer && renderWith(options.renderer, client);
  let url = seed.url.href;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const hop = new AbortController();
    const close = (): void => hop.abort();
    const signal = AbortSignal.any([hop.signal, options.signal ?? []].flat());
    const request = { url: url.split('#', 1)[0], headers, timeout, signal };
    const response = await within(timeout, signal, client.send(request)).catch(explainFailure);
    if ('reason' in response) {
      close();
      options.signal?.throwIfAborted();
      return response;
    }
    let target = redirectTarget({ ...response, url }, !!rendering);
    if (!target) {
      if (!rendering || !/html/.test(typeOf(response.headers) ?? ''))
        return { ...response, url, close };
      const read = (): Promise<Download> =>
        download(async () => response, { ...request, url, maxBytes });
      // As in a browser, one page's requests are not paced.
      const report = (): HostReport => ({ delay: 0, parallel: AT_ONCE });
      const page = await rendering(new URL(url), read, { signal, report }).finally(close);
      if (!page.response) return page.cut;
      if (page.cut && page.response.status < 300) return page.cut;
      target = toHttpUrl(page.forwardsTo ?? '', undefined, true);
      if (!target) return { ...page.response, close };
    }
    url = target.href;
    close();
  }
  return { reason: 'redirect-loop', detail: `more than ${MOST_REDIRECTS} redirects` };
}
