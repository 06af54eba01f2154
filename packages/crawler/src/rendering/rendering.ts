import { setMaxListeners } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type Explanation, PASSING_REASONS } from '../frontier/outcome.js';
import type { Client } from '../http/client.js';
import { type Download, download, faultOf } from '../http/download.js';
import {
  type CrawlResponse,
  explainFailure,
  type FetchResponse,
  headerOf,
  typeOf,
} from '../http/fetcher.js';
import { openSocket } from '../http/websocket.js';
import { mediaByLink, mediaByResponse } from '../policies/media.js';
import { toHttpUrl } from '../policies/url-key.js';
import { isHtml } from '../reading/reader.js';
import type { Gateway, Rendered, Renderer, Socket } from './renderer.js';
import { createPacer, type Pacer, type PageRules } from './request-pacer.js';

const CACHE_BYTES = 64 * 1024 * 1024;
/** After so many failures in a row, an address is broken for good, and pages do without it. */
const PATIENCE = 2;
/** GraphQL and its kind read by POST. Other methods only ever change something. */
const METHODS = new Set(['GET', 'HEAD', 'POST', 'OPTIONS']);
const MOST_REQUESTS = 500;
const CODE = /script|^text\/css$|wasm/;

interface Shared {
  readonly client: Client;
  readonly pacer: Pacer;
  /** Scripts and styles, which a site's pages share. */
  readonly cache: LRUCache<string, CrawlResponse>;
}

export type RenderedDownload = Download & Partial<Omit<Rendered, 'html'>>;

/** Gets a URL, in turn with the requests that other pages make of its host, and renders it. */
export type Rendering = (
  url: URL,
  get: () => Promise<Download>,
  rules: PageRules,
) => Promise<RenderedDownload>;

/**
 * The step before the chain that hands a page to a renderer, and sends the page's own requests
 * back down the chain. It stands outside the limits of one response, which hold for each of those.
 */
export function renderWith(renderer: Renderer, client: Client): Rendering {
  const cache = new LRUCache<string, CrawlResponse>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body }) => body.length + 1024,
  });
  const shared = { client, cache, pacer: createPacer(client.settings.timeout) };
  const failures = new LRUCache<string, number>({ max: 1000 });

  /** A page that lacked its script or data for a moment is tried again, and not stored as it is. */
  function setbackIn({ origin, pathname }: URL, download: Download): Explanation | undefined {
    const fault = faultOf(download);
    const key = origin + pathname;
    if (!fault || !PASSING_REASONS.includes(fault.reason)) return void failures.delete(key);
    const count = (failures.get(key) ?? 0) + 1;
    failures.set(key, count);
    const patience = Math.min(PATIENCE, client.settings.retries);
    if (count > patience && fault.reason !== 'rate-limited') return undefined;
    return { reason: fault.reason, detail: `${fault.detail}, for ${pathname}` };
  }

  return async (url, get, rules) => {
    const plain = await shared.pacer(url, rules, get);
    const { response, cut } = plain;
    if (response?.status !== 200 || cut || !isHtml(response)) return plain;
    const done = new AbortController();
    const stop = (): void => done.abort(rules.signal.reason);
    setMaxListeners(0, done.signal);
    rules.signal.throwIfAborted();
    rules.signal.addEventListener('abort', stop);
    let setback: Explanation | undefined;
    const report: PageRules['report'] = (target, download) => {
      if (download && target.host === url.host) setback ??= setbackIn(target, download);
      return rules.report(target, download);
    };
    const gateway = openGateway(url, shared, { ...rules, signal: done.signal, report });
    const result = await renderer.render(response, gateway).finally(() => {
      rules.signal.removeEventListener('abort', stop);
      done.abort();
    });
    rules.signal.throwIfAborted();
    if (setback) return { ...plain, cut: setback };
    if (!result || 'reason' in result) return { ...plain, response, cut: result ?? undefined };
    const { hasGained, forwardsTo } = result;
    const rendered = responseOf(response, result);
    await client.onExchange?.({ requestHeaders: {}, response: rendered, rendered: true });
    return { ...plain, response: rendered, hasGained, forwardsTo };
  };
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

function openGateway(page: URL, shared: Shared, rules: PageRules): Gateway {
  const { client, pacer, cache } = shared;
  const { userAgent, timeout, maxBytes } = client.settings;
  const { signal, wasScripted = false } = rules;
  const limits = { initiator: page, signal, timeout };
  const rest = { waiting: 0, since: 0, total: 0 };
  let requests = 0;

  async function inTurn(url: URL, send: () => Promise<Download>): Promise<Download> {
    if (++requests > MOST_REQUESTS) return { cut: { reason: 'too-large' } };
    if (rest.waiting++ === 0) rest.since = performance.now();
    return pacer(url, rules, send, () => {
      if (--rest.waiting === 0) rest.total += performance.now() - rest.since;
    });
  }

  return {
    signal,
    userAgent,
    timeout,
    maxBytes,
    wasScripted,

    async load({ isNavigation = false, ...request }) {
      const url = toHttpUrl(request.url);
      if (!url || !METHODS.has(request.method)) return { reason: 'excluded' };
      if (isNavigation && url.origin !== page.origin) return { reason: 'out-of-scope' };
      const refusal = rules.refusal?.(url, isNavigation);
      if (refusal) return refusal;
      if (mediaByLink(url)?.reason === 'sound') return { reason: 'sound' };
      // What a site's own pages were given may be a secret from the pages of another.
      const key = `${page.origin} ${request.method} ${url.href}`;
      const cached = cache.get(key);
      if (cached) return cached;
      const decline = ({ headers }: FetchResponse): Explanation | null =>
        CODE.test(typeOf(headers) ?? '') ? null : mediaByResponse(url, typeOf(headers));
      const asked = { ...request, ...limits, url: url.href, maxBytes, decline };
      const { response, cut } = await inTurn(url, () => download(client.send, asked));
      if (!response) return cut;
      // Of an error or a redirect, only the start is ever read.
      if (cut && response.status < 300) return cut;
      if (request.method === 'GET' && isReusable(response)) cache.set(key, response);
      return response;
    },

    async connect(address, protocols, listener) {
      const url = toHttpUrl(address.replace(/^ws/, 'http'));
      if (!url) return { reason: 'excluded' };
      const opened = { url: url.href, status: 101, headers: {}, body: new Uint8Array() };
      let socket: Socket | undefined;
      const send = client.through(async (allowed) => {
        socket = await openSocket(allowed, { protocols, listener, maxBytes });
        return opened;
      });
      const headers = { 'user-agent': userAgent, origin: page.origin };
      const { cut } = await inTurn(url, () =>
        send({ ...limits, url: url.href, headers }).then(
          () => ({ response: opened }),
          (error) => ({ cut: explainFailure(error) }),
        ),
      );
      return socket ?? cut ?? { reason: 'connection' };
    },

    rested: () => rest.total + (rest.waiting > 0 ? performance.now() - rest.since : 0),

    async readStorage() {
      const { origins = [] } = (await client.session) ?? {};
      return origins.find(({ origin }) => origin === page.origin)?.localStorage ?? [];
    },
    readCookies: () => client.cookies.readable(page.href),
    writeCookies: (cookies) => client.cookies.add(cookies),
  };
}

function isReusable({ status, headers }: CrawlResponse): boolean {
  const isPrivate = /no-store/i.test(headerOf(headers, 'cache-control') ?? '');
  return status === 200 && !isPrivate && CODE.test(typeOf(headers) ?? '');
}
