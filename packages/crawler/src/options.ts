import { CrawlError } from './errors.js';
import type { Frontier } from './frontier/frontier.js';
import type { Exchange, Fetcher } from './http/fetcher.js';
import type { Session } from './http/session.js';
import type { AddressOptions } from './http/steps/addresses.js';
import type { Priority } from './priority.js';
import type { Page, Reader, Reading } from './reading/reader.js';
import type { Renderer } from './rendering/renderer.js';

const SCOPES = ['host', 'domain', 'prefix', 'any'] as const;

/** What to crawl and how politely. It is plain JSON. Times are in milliseconds. */
export interface CrawlSettings extends Pick<AddressOptions, 'allowPrivate' | 'refusePrivate'> {
  /** The most links to follow from a seed; 0 fetches the seeds alone. Default: no limit. */
  readonly depth?: number;
  /** Stay on a seed's host (the default), in its registered domain, or under its folder. */
  readonly scope?: (typeof SCOPES)[number];
  /** Follow only URLs that match one of these. `*` is a wildcard; without it, any part may match. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  /** Also read the sitemaps of the seeds' sites. */
  readonly sitemaps?: boolean;
  /** The rest between requests to a host. Default 500, and 0 on loopback. `Crawl-delay` can add. */
  readonly delay?: number;
  /** Requests open at once to one host. Default 1. */
  readonly perHost?: number;
  /** Requests open at once in all. Default 16. */
  readonly concurrency?: number;
  /** For a whole response. Default 30,000. */
  readonly timeout?: number;
  /** For a body, after decompression. Default 32 MiB, and 50 MiB for a sitemap. */
  readonly maxBytes?: number;
  /** Further tries after a failure that may pass. Default 3. */
  readonly retries?: number;
  readonly userAgent?: string;
  /** Sent to the seeds' sites only, since a header may hold a secret. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Saved cookies, as from `readSession()`. Only those for the seeds' sites are used. */
  readonly session?: Session;
  /** Download sound, images and the like too. By default they are only recorded. */
  readonly media?: boolean;
}

export interface CrawlerOptions<Content = Page> extends CrawlSettings, AddressOptions {
  /** Default: `createHttpFetcher()`. */
  readonly fetcher?: Fetcher;
  /** Runs the scripts of pages, such as `createRenderer()` of `@weblode/render`. Default: none. */
  readonly renderer?: Renderer;
  /** Finds a response's links and makes its content. Default: one that reads HTML and text. */
  readonly reader?: Reader<Content>;
  /** Default: a new `MemoryFrontier`. */
  readonly frontier?: Frontier<Content>;
  /** What is stored of a URL, so that a sign-in page is not taken for a new version of it. */
  readonly storedPage?: (url: string) => Promise<Pick<Reading<unknown>, 'text' | 'tree'> | null>;
  /** Default: breadth-first. */
  readonly priority?: Priority<Content>;
  /** Hears of every response, before its outcome is recorded. */
  readonly onExchange?: (exchange: Exchange) => void | Promise<void>;
  /** Crawlers that share a frontier share the robots.txt files fetched since then. Default: now. */
  readonly startedAt?: number;
}

export interface RunOptions {
  /** End after this many pages are stored or found unchanged. */
  readonly maxPages?: number;
  /** Work on this host alone. */
  readonly host?: string;
  /** End, leaving URLs in the frontier, rather than sit idle for longer than this. */
  readonly maxWait?: number;
  /** How long a crawler that has died or frozen keeps its URLs from others. Default 15,000. */
  readonly leaseDuration?: number;
  /** Once it aborts, no more URLs are taken, and the run ends when those under way have. */
  readonly drain?: AbortSignal;
  /** An abort hands back the URLs under way, and throws the signal's reason. */
  readonly signal?: AbortSignal;
}

export type Settings = Required<Omit<CrawlSettings, 'delay' | 'session' | keyof AddressOptions>> &
  Pick<CrawlSettings, 'delay'> & { readonly maxSitemapBytes: number };

/** The protocol's own limit. */
export const LARGEST_SITEMAP = 50 * 1024 * 1024;
const LONGEST_TIMER = 2 ** 31 - 1;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;
const CONNECTION_HEADER =
  /^(?:connection|keep-alive|upgrade|expect|transfer-encoding|content-length)$/i;

/** Fills in the defaults. @throws {CrawlError} `invalid-option` */
export function settingsOf(given: CrawlSettings): Settings {
  const { scope = 'host', include = [], exclude = [] } = given;
  if (!SCOPES.includes(scope)) throw invalid(`scope must be one of ${SCOPES.join(', ')}.`);
  if (!Array.isArray(include) || !Array.isArray(exclude)) {
    throw invalid('include and exclude must be lists of patterns.');
  }
  const { 'user-agent': agentHeader, ...headers } = checkedHeaders({
    ...given.headers,
    ...(given.userAgent !== undefined && { 'user-agent': given.userAgent }),
  });
  return {
    scope,
    include,
    exclude,
    headers,
    depth: wholeNumber('depth', given.depth, 0) ?? Number.POSITIVE_INFINITY,
    delay: wholeNumber('delay', given.delay, 0, LONGEST_TIMER),
    perHost: wholeNumber('perHost', given.perHost, 1, 1000) ?? 1,
    concurrency: wholeNumber('concurrency', given.concurrency, 1, 10_000) ?? 16,
    timeout: wholeNumber('timeout', given.timeout, 1, LONGEST_TIMER) ?? 30_000,
    maxBytes: wholeNumber('maxBytes', given.maxBytes, 1) ?? 32 * 1024 * 1024,
    maxSitemapBytes: given.maxBytes ?? LARGEST_SITEMAP,
    retries: wholeNumber('retries', given.retries, 0, 100) ?? 3,
    userAgent: agentHeader || 'Weblode/0.1 (web crawler; obeys robots.txt)',
    sitemaps: given.sitemaps ?? false,
    media: given.media ?? false,
  };
}

export function wholeNumber(
  name: string,
  value: number | undefined,
  least: number,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  if (value === undefined) return value;
  if (Math.floor(value) === value && value >= least && value <= most) return value;
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `${least} or more`;
  throw invalid(`${name} must be a whole number, ${range}, and is ${value}.`);
}

function checkedHeaders(headers: Record<string, string>): Record<string, string> {
  const entries = Object.entries(headers).map(([name, value]) => {
    if (!HEADER_NAME.test(name) || !HEADER_VALUE.test(value) || CONNECTION_HEADER.test(name)) {
      // A name with a space in it may have run on into its value.
      const shown = JSON.stringify(name.trim().split(/[\s=]/, 1)[0]);
      throw invalid(`The header ${shown} cannot be sent with that name or value.`);
    }
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}

function invalid(message: string): CrawlError {
  return new CrawlError('invalid-option', message);
}
