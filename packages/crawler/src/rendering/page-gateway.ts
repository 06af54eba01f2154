import type { LRUCache } from 'lru-cache';
import type { Explanation } from '../frontier/outcome.js';
import type { HostReport } from '../frontier/pacing.js';
import type { Client } from '../http/client.js';
import type { Download } from '../http/download.js';
import { explainFailure } from '../http/failure.js';
import { type CrawlResponse, type FetchResponse, headerOf, typeOf } from '../http/fetcher.js';
import type { SavedCookie } from '../http/session.js';
import { openSocket } from '../http/websocket.js';
import type { Settings } from '../options.js';
import { mediaByLink, mediaByResponse } from '../policies/media.js';
import { toHttpUrl } from '../policies/url-key.js';
import type { Gateway, PageRequest, Socket, SocketListener } from './renderer.js';
import type { RequestPacer } from './request-pacer.js';

/** GraphQL and its kind read by POST. Other methods only ever change something. */
const METHODS = new Set(['GET', 'HEAD', 'POST', 'OPTIONS']);
const MOST_REQUESTS = 500;
const CODE = /script|^text\/css$|wasm/;

/** What the crawl has to say about the requests of one page. */
export interface PageRules {
  readonly signal: AbortSignal;
  readonly wasScripted?: boolean;
  refusal?(url: URL, isNavigation: boolean): Explanation | null;
  /** Hears of each answer, and gives the terms of its host. */
  report(url: URL, download?: Download): HostReport;
}

export interface Shared {
  readonly client: Client;
  readonly settings: Settings;
  readonly pacer: RequestPacer;
  /** Scripts and styles, which a site's pages share. */
  readonly cache: LRUCache<string, CrawlResponse>;
}

export class PageGateway implements Gateway {
  readonly signal: AbortSignal;
  readonly userAgent: string;
  readonly timeout: number;
  readonly maxBytes: number;
  readonly wasScripted: boolean;
  readonly #page: URL;
  readonly #shared: Shared;
  readonly #rules: PageRules;
  readonly #rest = { waiting: 0, since: 0, total: 0 };
  #requests = 0;

  constructor(page: URL, shared: Shared, rules: PageRules) {
    this.#page = page;
    this.#shared = shared;
    this.#rules = rules;
    this.signal = rules.signal;
    this.wasScripted = !!rules.wasScripted;
    this.userAgent = shared.settings.userAgent;
    this.timeout = shared.settings.timeout;
    this.maxBytes = shared.settings.maxBytes;
  }

  async load({ isNavigation = false, ...request }: PageRequest): ReturnType<Gateway['load']> {
    const { client, cache } = this.#shared;
    const url = toHttpUrl(request.url);
    if (!url || !METHODS.has(request.method)) return { reason: 'excluded' };
    if (isNavigation && url.origin !== this.#page.origin) return { reason: 'out-of-scope' };
    const refusal = this.#rules.refusal?.(url, isNavigation) ?? soundAt(url);
    if (refusal) return refusal;
    // What a site's own pages were given may be a secret from the pages of another.
    const key = `${this.#page.origin} ${request.method} ${url.href}`;
    const cached = cache.get(key);
    if (cached) return cached;
    const { response, cut } = await this.#inTurn(url, () =>
      client.ask({
        ...request,
        url: url.href,
        initiator: this.#page,
        signal: this.signal,
        decline: (head) => mediaIn(url, head),
      }),
    );
    if (!response) return cut;
    // Of an error or a redirect, only the start is ever read.
    if (cut && response.status < 300) return cut;
    if (request.method === 'GET' && isReusable(response)) cache.set(key, response);
    return response;
  }

  async connect(
    address: string,
    protocols: string[],
    listener: SocketListener,
  ): Promise<Socket | Explanation> {
    const url = toHttpUrl(address.replace(/^ws/, 'http'));
    if (!url) return { reason: 'excluded' };
    const { signal, timeout, maxBytes } = this;
    const headers = { 'user-agent': this.userAgent, origin: this.#page.origin };
    const request = { url: url.href, headers, initiator: this.#page, signal, timeout };
    let socket: Socket | undefined;
    const send = this.#shared.client.through(async (allowed) => {
      socket = await openSocket(allowed, { protocols, listener, maxBytes });
      return { status: 101, headers: {}, body: new Uint8Array() };
    });
    const { cut } = await this.#inTurn(url, () =>
      send(request).then(
        (head) => ({ response: { ...head, url: url.href, body: new Uint8Array() } }),
        (error) => ({ cut: explainFailure(error) }),
      ),
    );
    return socket ?? cut ?? { reason: 'connection' };
  }

  rested(): number {
    const { waiting, since, total } = this.#rest;
    return total + (waiting > 0 ? performance.now() - since : 0);
  }

  async readStorage(): ReturnType<Gateway['readStorage']> {
    const { origins = [] } = (await this.#shared.client.session) ?? {};
    return origins.find(({ origin }) => origin === this.#page.origin)?.localStorage ?? [];
  }

  readCookies(): Promise<SavedCookie[]> {
    return this.#shared.client.cookies.readable(this.#page.href);
  }

  writeCookies(cookies: readonly SavedCookie[]): Promise<void> {
    return this.#shared.client.cookies.add(cookies);
  }

  async #inTurn(url: URL, send: () => Promise<Download>): Promise<Download> {
    if (++this.#requests > MOST_REQUESTS) return { cut: { reason: 'too-large' } };
    const rest = this.#rest;
    if (rest.waiting++ === 0) rest.since = performance.now();
    const end = await this.#shared.pacer.take(url.host, this.signal).finally(() => {
      if (--rest.waiting === 0) rest.total += performance.now() - rest.since;
    });
    let download: Download | undefined;
    try {
      download = await send();
      return download;
    } finally {
      end(briefly(this.#rules.report(url, download), this.timeout));
    }
  }
}

/** Long rests, and the judging of latency, are for the frontier: no page waits those out. */
export function briefly({ delay, parallel, retryAfter }: HostReport, most: number): HostReport {
  return { delay, parallel, retryAfter: retryAfter && Math.min(retryAfter, most) };
}

function soundAt(url: URL): Explanation | null {
  const media = mediaByLink(url);
  return media?.reason === 'sound' ? media : null;
}

function mediaIn(url: URL, { headers }: FetchResponse): Explanation | null {
  const type = typeOf(headers) ?? '';
  return CODE.test(type) ? null : mediaByResponse(url, type);
}

function isReusable({ status, headers }: CrawlResponse): boolean {
  const isPrivate = /no-store/i.test(headerOf(headers, 'cache-control') ?? '');
  return status === 200 && !isPrivate && CODE.test(typeOf(headers) ?? '');
}
