import type { Version } from '../frontier/frontier.js';
import type { CrawlerOptions, Settings } from '../options.js';
import type { Seed } from '../seeds.js';
import { type Download, type DownloadOptions, download } from './download.js';
import type { Fetcher, FetchStep } from './fetcher.js';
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
  /** The steps alone, for a body that is to be streamed. */
  readonly send: Fetcher;
  readonly cookies: Cookies;
  readonly onExchange: ClientOptions['onExchange'];
  /** Puts the steps before another fetcher. */
  readonly through: FetchStep;
  readonly settings: Settings;
  /** The part of a saved session that is for the seeds' sites. */
  readonly session: Promise<Session> | undefined;

  constructor(seeds: readonly Seed[], settings: Settings, options: ClientOptions) {
    const sites = seeds.map(({ url }) => url);
    const { fetcher = createHttpFetcher(), trustedHosts = sites.map((url) => url.hostname) } =
      options;
    const guarded = guardAddresses({ ...options, trustedHosts });
    const signedIn = addCredentials(seeds, settings.headers);
    this.settings = settings;
    this.onExchange = options.onExchange;
    this.session = options.session && sessionFor(options.session, sites);
    this.cookies = new Cookies(this.session);
    this.through = (last) => guarded(signedIn(this.cookies.step(last)));
    this.send = this.through(fetcher);
  }

  async get(url: string, { version, ...options }: GetOptions): Promise<Download> {
    const { userAgent, timeout } = this.settings;
    const headers = {
      'user-agent': userAgent,
      accept: ACCEPT,
      ...(version?.etag && { 'if-none-match': version.etag }),
      ...(version?.lastModified && { 'if-modified-since': version.lastModified }),
    };
    const maxBytes = options.maxBytes ?? this.settings.maxBytes;
    const result = await download(this.send, { ...options, url, headers, timeout, maxBytes });
    const { response, cut } = result;
    if (response) await this.onExchange?.({ requestHeaders: headers, response, cut });
    return result;
  }

  /** The least rest between requests to a host, before its robots.txt has a say. */
  delayFor(url: URL): number {
    return this.settings.delay ?? (isLoopbackHost(url.hostname) ? 0 : DEFAULT_DELAY);
  }
}
