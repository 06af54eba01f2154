import { setTimeout } from 'node:timers/promises';
import type { Version } from '../frontier/frontier.js';
import type { CrawlerOptions, Settings } from '../options.js';
import type { Seed } from '../seeds.js';
import { type Download, type DownloadOptions, download } from './download.js';
import type { Fetcher } from './fetcher.js';
import { createHttpFetcher } from './http-fetcher.js';
import { isLoopbackHost } from './private-addresses.js';

const DEFAULT_DELAY = 500;
const ACCEPT = 'text/html,application/xhtml+xml,*/*;q=0.8';

interface GetOptions extends Pick<DownloadOptions, 'signal' | 'decline'> {
  readonly maxBytes?: number;
  /** Makes the request conditional. */
  readonly version?: Version | null;
}

type Hooks = Pick<CrawlerOptions, 'fetcher' | 'onExchange'>;

/** Sends a crawl's requests, with its headers and under its limits. */
export class Client {
  readonly userAgent: string;
  readonly #settings: Settings;
  readonly #fetcher: Fetcher;
  readonly #onExchange: Hooks['onExchange'];
  readonly #siteHeaders = new Map<string, Readonly<Record<string, string>>>();

  constructor(seeds: readonly Seed[], settings: Settings, { fetcher, onExchange }: Hooks) {
    this.userAgent = settings.userAgent;
    this.#settings = settings;
    this.#fetcher = fetcher ?? createHttpFetcher({ refusePrivate: settings.refusePrivate });
    this.#onExchange = onExchange;
    for (const { url, authorization } of seeds) {
      if (this.#siteHeaders.has(url.origin) && !authorization) continue;
      const headers = authorization ? { ...settings.headers, authorization } : settings.headers;
      for (const origin of originsOfSite(url)) this.#siteHeaders.set(origin, headers);
    }
  }

  async get(url: string, { version, maxBytes, signal, decline }: GetOptions): Promise<Download> {
    const headers = {
      'user-agent': this.userAgent,
      accept: ACCEPT,
      ...this.#siteHeaders.get(url.slice(0, url.indexOf('/', 'https://'.length))),
      ...(version?.etag && { 'if-none-match': version.etag }),
      ...(version?.lastModified && { 'if-modified-since': version.lastModified }),
    };
    const { timeout } = this.#settings;
    maxBytes ??= this.#settings.maxBytes;
    const result = await download(this.#fetcher, {
      url,
      headers,
      timeout,
      maxBytes,
      signal,
      decline,
    });
    const { response, cut } = result;
    if (response) await this.#onExchange?.({ requestHeaders: headers, response, cut });
    return result;
  }

  /** The least rest between requests to a host, before its robots.txt has a say. */
  delayFor(url: URL): number {
    return this.#settings.delay ?? (isLoopbackHost(url.hostname) ? 0 : DEFAULT_DELAY);
  }

  /** For the rare second request under one lease. */
  pause(url: string, signal: AbortSignal): Promise<void> {
    return setTimeout(this.delayFor(new URL(url)) + 1, undefined, { signal });
  }
}

/** A site may move a request to HTTPS, or to or from `www.`, but never down to plain HTTP. */
function originsOfSite({ protocol, host }: URL): string[] {
  const hosts = [host, host.startsWith('www.') ? host.slice('www.'.length) : `www.${host}`];
  return hosts.flatMap((name) => [`${protocol}//${name}`, `https://${name}`]);
}
