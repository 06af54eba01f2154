import { LRUCache } from 'lru-cache';
import type { CrawlRequest, Discovery, Trail } from '../frontier/frontier.js';
import type { Explanation } from '../frontier/outcome.js';
import type { Settings } from '../options.js';
import { mediaByLink } from '../policies/media.js';
import type { Scope } from '../policies/scope.js';
import { signsOut } from '../policies/sign-in.js';
import { keyOf, sessionIdOf, toHttpUrl } from '../policies/url-key.js';
import type { FoundLink } from '../reading/reader.js';
import { malformation } from '../traps/url-shape.js';
import type { PageLinks } from './step.js';

/** Puts a URL just ahead of its equals, without passing any that is truly better. */
const NUDGE = 1e-6;
const DEEPEST_SITEMAP = 4;
const NESTED_SITEMAPS = { reason: 'trap', detail: 'sitemaps within sitemaps' } as const;
const FEED_TYPE = /(?:rss|atom)\+xml/;

type Rules = Settings & { readonly holdsSession: boolean; readonly renders: boolean };
type Score = (request: CrawlRequest) => number;

/** Turns seeds, links and redirects into requests, each to be queued or recorded as skipped. */
export class Discoverer {
  readonly #settings: Rules;
  readonly #scope: Scope;
  readonly #score: Score | undefined;
  /** The least depth at which the frontier has each URL. Most links are to pages already known. */
  readonly #queued = new LRUCache<string, number>({ max: 20_000 });
  /** The keys of URLs that the frontier has as skipped. A further reason to skip one changes nothing. */
  readonly #skipped = new LRUCache<string, true>({ max: 20_000 });

  constructor(settings: Rules, scope: Scope, score?: Score) {
    this.#settings = settings;
    this.#scope = scope;
    this.#score = score;
  }

  seed(url: URL): Discovery[] {
    return [requestFor(url, 0, null, {}), ...this.#sitemapsOf(url)];
  }

  /** Why the settings rule a request out. Seeds, and sitemaps, are exempt. */
  refusal(url: URL, { depth, trail }: CrawlRequest, link?: FoundLink): Explanation | null {
    if (depth === 0) return null;
    if (this.#settings.holdsSession && signsOut(url, (link ?? trail.link)?.anchor))
      return { reason: 'sign-out' };
    const media = this.#settings.media ? null : mediaByLink(url, link);
    if (media?.reason === 'sound') return media;
    const detail = malformation(url);
    const trap = detail ? ({ reason: 'trap', detail } as const) : null;
    return this.#scope.refusal(url, depth, trail.root) ?? media ?? trap;
  }

  /** Why a page may not ask for a URL. Only a frame is held to the scope, at any depth. */
  refusalWithin(page: CrawlRequest, url: URL, isFrame: boolean): Explanation | null {
    if (this.#settings.holdsSession && signsOut(url)) return { reason: 'sign-out' };
    return isFrame ? this.#scope.refusal(url, 0, page.trail.root) : null;
  }

  /** The target of a redirect. A seed takes the crawl with it, wherever it leads. */
  redirect(from: CrawlRequest, url: URL): Discovery[] {
    const isSeed = from.depth === 0 && from.trail.sitemap === undefined;
    const widens = isSeed && !this.#scope.contains(url);
    const redirects = [...(from.trail.redirects ?? []), from.key];
    const trail = { ...from.trail, redirects, ...(widens && { root: url.href }) };
    return [
      { ...this.alias(from, url, trail), again: true },
      ...(isSeed ? this.#sitemapsOf(url, trail.root) : []),
    ];
  }

  /** Another URL for the same page, which takes its place in the queue. */
  alias(from: CrawlRequest, url: URL, trail: Trail): Discovery {
    const priority = from.priority + NUDGE;
    const request = { ...requestFor(url, from.depth, from.referrer, trail), priority };
    return withSkip(request, this.refusal(url, request));
  }

  sitemaps(from: CrawlRequest, addresses: readonly string[]): Discovery[] {
    const trail = { root: from.trail.root, sitemap: (from.trail.sitemap ?? 0) + 1 };
    const skip = trail.sitemap > DEEPEST_SITEMAP ? NESTED_SITEMAPS : null;
    return addresses.flatMap((address) => {
      const url = toHttpUrl(address, from.url);
      return url ? [withSkip(requestFor(url, 0, from.url, trail), skip)] : [];
    });
  }

  links(from: CrawlRequest, page: PageLinks): Discovery[] {
    const found: Discovery[] = [];
    const session = sessionIdOf(new URL(from.url));
    for (const link of page.links) {
      if (!isFollowed(link)) continue;
      const isRoute = this.#settings.renders && /#[/!]/.test(link.url);
      const address = isRoute ? link.url : withoutFragment(link.url);
      if ((this.#queued.get(address) ?? Number.POSITIVE_INFINITY) <= from.depth + 1) continue;
      const url = toHttpUrl(address, undefined, isRoute);
      if (!url) continue;
      const discovery = this.#link(from, url, link, page);
      if (!discovery.skip || !this.#skipped.get(discovery.key)) found.push(discovery);
      if (session && (sessionIdOf(url) ?? session) !== session)
        found.push(sessionTrap(discovery, url));
    }
    return found;
  }

  /** Call once the frontier has them for certain. */
  remember(discoveries: readonly Discovery[]): void {
    for (const { url, key, depth, skip } of discoveries) {
      if (skip) this.#skipped.set(key, true);
      // Under a priority, every further link to a URL may be a better reason to fetch it.
      else if (!this.#score) this.#queued.set(url, depth);
    }
  }

  #link(from: CrawlRequest, url: URL, link: FoundLink, page: PageLinks): Discovery {
    const { anchor, before, after, rel, type } = link;
    const keepsWords = this.#score || (this.#settings.holdsSession && signsOut(url, anchor));
    const request = requestFor(url, from.depth + 1, from.url, {
      root: from.trail.root,
      echo: page.verdict?.echoFor(url.href),
      link: keepsWords ? { anchor, before, after, rel, type } : undefined,
    });
    const trap = page.verdict?.trapAt(url.href);
    const skip =
      this.refusal(url, request, link) ??
      (page.nofollow ? { reason: 'nofollow' } : null) ??
      (trap ? { reason: 'trap', detail: trap } : null);
    if (skip) return { ...request, skip };
    return this.#score ? { ...request, priority: this.#score(request) } : request;
  }

  #sitemapsOf(seed: URL, root?: string): Discovery[] {
    if (!this.#settings.sitemaps || this.#settings.depth === 0) return [];
    return [requestFor(new URL('/robots.txt', seed), 0, null, { root, sitemap: 0 })];
  }
}

function requestFor(url: URL, depth: number, referrer: string | null, trail: Trail): CrawlRequest {
  const { href, host } = url;
  return { url: href, key: keyOf(url), host, depth, priority: 0 - depth, referrer, trail };
}

function withSkip(request: CrawlRequest, skip: Explanation | null): Discovery {
  return skip ? { ...request, skip } : request;
}

function withoutFragment(url: string): string {
  const cut = url.indexOf('#');
  return cut < 0 ? url : url.slice(0, cut);
}

function isFollowed({ element, rel = '', type = '' }: FoundLink): boolean {
  return element !== 'link' || FEED_TYPE.test(type) || /\b(?:next|prev)\b/.test(rel);
}

/** Keys leave session ids out, so this trap is never entered. One record a site says that it is there. */
function sessionTrap(link: Discovery, { origin }: URL): Discovery {
  const detail = 'links carry ever new session ids; each page was fetched once';
  return { ...link, key: `${origin}/#session-ids`, skip: { reason: 'trap', detail } };
}
