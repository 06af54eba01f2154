import type { LRUCache } from 'lru-cache';
import type { Explanation } from '../frontier/outcome.js';
import type { Client } from '../http/client.js';
import { type Download, download } from '../http/download.js';
import { explainFailure } from '../http/failure.js';
import { type CrawlResponse, type FetchResponse, headerOf, typeOf } from '../http/fetcher.js';
import { openSocket } from '../http/websocket.js';
import { mediaByLink, mediaByResponse } from '../policies/media.js';
import { toHttpUrl } from '../policies/url-key.js';
import type { Gateway, Socket } from './renderer.js';
import type { PageRules, RequestPacer } from './request-pacer.js';

/** GraphQL and its kind read by POST. Other methods only ever change something. */
const METHODS = new Set(['GET', 'HEAD', 'POST', 'OPTIONS']);
const MOST_REQUESTS = 500;
const CODE = /script|^text\/css$|wasm/;

export interface Shared {
  readonly client: Client;
  readonly pacer: RequestPacer;
  /** Scripts and styles, which a site's pages share. */
  readonly cache: LRUCache<string, CrawlResponse>;
}

export function openGateway(page: URL, shared: Shared, rules: PageRules): Gateway {
  const { client, pacer, cache } = shared;
  const { userAgent, timeout, maxBytes } = client.settings;
  const { signal, wasScripted = false } = rules;
  const limits = { initiator: page, signal, timeout };
  const rest = { waiting: 0, since: 0, total: 0 };
  let requests = 0;

  async function inTurn(url: URL, send: () => Promise<Download>): Promise<Download> {
    if (++requests > MOST_REQUESTS) return { cut: { reason: 'too-large' } };
    if (rest.waiting++ === 0) rest.since = performance.now();
    return pacer.inTurn(url, rules, send, () => {
      if (--rest.waiting === 0) rest.total += performance.now() - rest.since;
    });
  }

  return {
    ...{ signal, userAgent, timeout, maxBytes, wasScripted },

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
