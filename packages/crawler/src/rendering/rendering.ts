import { setMaxListeners } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type Explanation, PASSING_REASONS } from '../frontier/outcome.js';
import type { HostReport } from '../frontier/pacing.js';
import type { Client } from '../http/client.js';
import { type Download, faultOf } from '../http/download.js';
import { type CrawlResponse, headerOf } from '../http/fetcher.js';
import { toHttpUrl } from '../policies/url-key.js';
import { isHtml } from '../reading/reader.js';
import { openGateway, type Shared } from './page-gateway.js';
import type { Rendered, Renderer } from './renderer.js';
import { type PageRules, RequestPacer } from './request-pacer.js';

const CACHE_BYTES = 64 * 1024 * 1024;
/** After so many failures in a row, an address is broken for good, and pages do without it. */
const PATIENCE = 2;

export type RenderedDownload = Download & Partial<Omit<Rendered, 'html'>>;

/**
 * The step before the chain that hands a page to a renderer, and sends the page's own requests
 * back down the chain. It stands outside the limits of one response, which hold for each of those.
 */
export class Rendering {
  readonly #renderer: Renderer;
  readonly #shared: Shared;
  readonly #failures = new LRUCache<string, number>({ max: 1000 });

  constructor(renderer: Renderer, client: Client) {
    const cache = new LRUCache<string, CrawlResponse>({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ body }) => body.length + 1024,
    });
    this.#renderer = renderer;
    this.#shared = { client, cache, pacer: new RequestPacer(client.settings.timeout) };
  }

  /** Gets a URL, in turn with the requests that other pages make of its host, and renders it. */
  async get(url: URL, get: () => Promise<Download>, rules: PageRules): Promise<RenderedDownload> {
    const download = await this.#shared.pacer.inTurn(url, rules, get);
    const { response, cut } = download;
    if (response?.status !== 200 || cut || !isHtml(response)) return download;
    return { ...download, ...(await this.#render(url, response, rules)) };
  }

  async #render(url: URL, response: CrawlResponse, rules: PageRules): Promise<RenderedDownload> {
    const done = new AbortController();
    const stop = (): void => done.abort(rules.signal.reason);
    setMaxListeners(0, done.signal);
    rules.signal.throwIfAborted();
    rules.signal.addEventListener('abort', stop);
    let setback: Explanation | undefined;
    const gateway = openGateway(url, this.#shared, {
      ...rules,
      signal: done.signal,
      report: (target, download): HostReport => {
        if (download && target.host === url.host) setback ??= this.#setbackIn(target, download);
        return rules.report(target, download);
      },
    });
    const result = await this.#renderer.render(response, gateway).finally(() => {
      rules.signal.removeEventListener('abort', stop);
      done.abort();
    });
    rules.signal.throwIfAborted();
    if (setback) return { response, cut: setback };
    if (!result) return { response };
    if ('reason' in result) return { response, cut: result };
    const rendered = responseOf(response, result);
    const exchange = { requestHeaders: {}, response: rendered, rendered: true };
    await this.#shared.client.onExchange?.(exchange);
    return { response: rendered, hasGained: result.hasGained, forwardsTo: result.forwardsTo };
  }

  /** A page that lacked its script or data for a moment is tried again, and not stored as it is. */
  #setbackIn({ origin, pathname }: URL, download: Download): Explanation | undefined {
    const fault = faultOf(download);
    const key = origin + pathname;
    if (!fault || !PASSING_REASONS.includes(fault.reason)) return void this.#failures.delete(key);
    const failures = (this.#failures.get(key) ?? 0) + 1;
    this.#failures.set(key, failures);
    const patience = Math.min(PATIENCE, this.#shared.client.settings.retries);
    if (failures > patience && fault.reason !== 'rate-limited') return undefined;
    return { reason: fault.reason, detail: `${fault.detail}, for ${pathname}` };
  }
}

/** The validators of a shell say nothing about what its scripts will fetch, so they are dropped. */
function responseOf(page: CrawlResponse, { html, forwardsTo }: Rendered): CrawlResponse {
  const { etag: _, 'last-modified': __, 'content-length': ___, ...headers } = page.headers;
  const target = forwardsTo && toHttpUrl(forwardsTo);
  const refresh = target ? `0; url=${target.href}` : headerOf(headers, 'refresh');
  return {
    ...page,
    headers: { ...headers, 'content-type': 'text/html; charset=utf-8', refresh },
    body: Buffer.from(html),
  };
}
