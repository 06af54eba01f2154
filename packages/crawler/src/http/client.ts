import { setTimeout } from 'node:timers/promises';
import type { Version } from '../frontier/frontier.js';
import type { CrawlerOptions, Settings } from '../options.js';
import type { Seed } from '../seeds.js';
import { type Download, type DownloadOptions, download } from './download.js';
import { chain, type Fetcher, type FetchStep } from './fetcher.js';
import { createHttpFetcher } from './http-fetcher.js';
import { isLoopbackHost } from './private-addresses.js';
import { type Session, sessionFor } from './session.js';
import { type AddressOptions, guardAddresses } from './steps/addresses.js';
import { Cookies } from './steps/cookies.js';
import { addCredentials } from './steps/credentials.js';

const DEFAULT_DELAY = 500;
const ACCEPT = 'text/html,application/xhtml+xml,*/*;q=0.8';

interface GetOptions extends Pick<DownloadOptions, 'signal' | 'decline'> {
  readonly maxBytes?: number;
  /** Makes the request conditional. */
  readonly version?: Version | null;
}

type ClientOptions = Pick<CrawlerOptions, 'fetcher' | 'onExchange' | 'session'> & AddressOptions;

/** Sends a crawl's requests: under its limits, through each step, and to whichever fetcher. */
export class Client {
  readonly userAgent: string;
  /** The steps alone, for a body that is to be streamed. */
  readonly send: Fetcher;
  readonly cookies: Cookies;
  readonly onExchange: ClientOptions['onExchange'];
  readonly #settings: Settings;
  readonly #steps: readonly FetchStep[];
  /** The part of a saved session that is for the seeds' sites. */
  readonly session: Promise<Session> | undefined;

  constructor(seeds: readonly Seed[], settings: Settings, options: ClientOptions) {
    const { fetcher = createHttpFetcher(), trustedHosts = seeds.map(({ url }) => url.hostname) } =
      options;
    this.userAgent = settings.userAgent;
    this.#settings = settings;
    this.onExchange = options.onExchange;
    this.session =
      options.session &&
      sessionFor(
        options.session,
        seeds.map(({ url }) => url),
      );
    this.cookies = new Cookies(this.session);
    this.#steps = [
      guardAddresses({ ...options, trustedHosts }),
      addCredentials(seeds, settings.headers),
      this.cookies.step,
    ];
    this.send = this.through(fetcher);
  }

  through(fetcher: Fetcher): Fetcher {
    return chain(this.#steps, fetcher);
  }

  async get(url: string, { version, ...options }: GetOptions): Promise<Download> {
    const headers = {
      'user-agent': this.userAgent,
      accept: ACCEPT,
      ...(version?.etag && { 'if-none-match': version.etag }),
      ...(version?.lastModified && { 'if-modified-since': version.lastModified }),
    };
    const { timeout } = this.#settings;
    const maxBytes = options.maxBytes ?? this.#settings.maxBytes;
    const result = await download(this.send, { ...options, url, headers, timeout, maxBytes });
    const { response, cut } = result;
    if (response) await this.onExchange?.({ requestHeaders: headers, response, cut });
    return result;
  }

  /** For a request that a page makes. */
  ask(request: Omit<DownloadOptions, 'timeout' | 'maxBytes'>): Promise<Download> {
    const { timeout, maxBytes } = this.#settings;
    return download(this.send, { ...request, timeout, maxBytes });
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
