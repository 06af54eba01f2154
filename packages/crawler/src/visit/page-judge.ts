import { hash } from 'node:crypto';
import type { CrawlRequest, Frontier, Lease, Version } from '../frontier/frontier.js';
import { type CrawlResponse, headerOf } from '../http/fetcher.js';
import { asksForPassword } from '../policies/session.js';
import { keyOf } from '../policies/url-key.js';
import { listedLinks, sitemapLinks } from '../reading/listings.js';
import { type PageSignals, signalsOf } from '../reading/page-signals.js';
import type { Reader, Reading } from '../reading/reader.js';
import { TrapDetector } from '../traps/trap-detector.js';
import type { Discoverer } from './discoverer.js';
import type { PageGuard } from './page-guard.js';
import { ended, type Finish, redirected, type Step } from './step.js';

/** A page that refreshes later than this, or says more, is meant to be read first. */
const FORWARDING = { seconds: 10, characters: 1000 };
const WAIT_FOR_CANONICAL = 1000;
const DIGEST_LENGTH = 22;

export interface JudgeParts<Content> {
  readonly reader: Reader<Content>;
  readonly discoverer: Discoverer;
  readonly guard: PageGuard;
  readonly frontier: Pick<Frontier, 'lookUp'>;
  /** The crawler's name in robots tags. */
  readonly token: string;
  readonly context: boolean;
}

/** Decides what becomes of a response that arrived whole. */
export class PageJudge<Content> {
  readonly #parts: JudgeParts<Content>;
  readonly #traps = new TrapDetector();

  constructor(parts: JudgeParts<Content>) {
    this.#parts = parts;
  }

  async judge(lease: Lease, response: CrawlResponse, signal: AbortSignal): Promise<Step<Content>> {
    const digest = digestOf(response.body);
    if (lease.version?.digest === digest && lease.copy !== 'abridged') {
      return { outcome: 'unchanged', version: versionOf(response, lease.version) };
    }
    let reading: Reading<Content>;
    try {
      if (lease.request.trail.sitemap) return await this.#readSitemap(lease.request, response);
      reading = await this.#read(response, signal);
    } catch (error) {
      signal.throwIfAborted();
      const detail = error instanceof Error ? error.message : String(error);
      return ended('failed', { reason: 'unreadable', detail });
    }
    const version = versionOf(response, {
      digest,
      textDigest: reading.textDigest?.slice(0, DIGEST_LENGTH) ?? digestOf(reading.text),
      hasPasswordField: asksForPassword(reading) || undefined,
    });
    return this.#judgeReading(
      lease,
      reading,
      signalsOf(response, reading, this.#parts.token),
      version,
    );
  }

  async #read(response: CrawlResponse, signal: AbortSignal): Promise<Reading<Content>> {
    const reading = await this.#parts.reader(response, { context: this.#parts.context, signal });
    const listed = await listedLinks(response);
    return listed.length > 0 ? { ...reading, links: listed } : reading;
  }

  async #readSitemap(request: CrawlRequest, response: CrawlResponse): Promise<Finish<Content>> {
    const links = await sitemapLinks(response);
    const nested = links.filter(({ element }) => element === 'sitemap').map(({ url }) => url);
    return {
      ...ended('skipped', { reason: 'sitemap', detail: `lists ${links.length}` }),
      leads: this.#parts.discoverer.sitemaps(request, nested),
      page: { links: links.filter(({ element }) => element !== 'sitemap') },
    };
  }

  async #judgeReading(
    lease: Lease,
    reading: Reading<Content>,
    { refresh, canonical, noindex, nofollow }: PageSignals,
    version: Version,
  ): Promise<Step<Content>> {
    const { request } = lease;
    const onward = refresh && keyOf(refresh.url) !== request.key ? refresh : null;
    const links = onward
      ? [...reading.links, { url: onward.url.href, element: 'a' }]
      : reading.links;
    const page = { links, nofollow, verdict: this.#traps.judge(request, reading) };
    if (
      onward &&
      onward.seconds <= FORWARDING.seconds &&
      reading.text.length <= FORWARDING.characters
    ) {
      const held = await this.#parts.guard.redirect(lease, onward.url, false);
      return (
        held ?? { ...redirected(this.#parts.discoverer, request, onward.url, 'meta-refresh'), page }
      );
    }
    const held = await this.#parts.guard.page(lease, reading);
    if (held) return held;
    if (noindex) return { outcome: 'skipped', reason: 'noindex', page };
    const copy = canonical && (await this.#asCopy(lease, canonical, version));
    if (copy) return 'retry' in copy ? copy : { ...copy, page };
    const outcome = lease.version?.digest === version.digest ? 'unchanged' : 'stored';
    return { outcome, content: reading.content, version, page };
  }

  /**
   * Many sites name the wrong canonical URL, such as their home page on every page. So a page
   * counts as a copy only once its canonical URL is stored with the same text.
   */
  async #asCopy(
    { request, attempts }: Lease,
    url: URL,
    version: Version,
  ): Promise<Step<never> | null> {
    if (keyOf(url) === request.key) return null;
    const { discoverer, frontier } = this.#parts;
    const original = discoverer.alias(request, url, { root: request.trail.root });
    if (discoverer.refusal(url, { ...original, depth: Math.max(1, request.depth) })) return null;
    const standing = await frontier.lookUp(original.key);
    const cause = { reason: 'canonical', detail: url.href } as const;
    if (standing?.version?.textDigest === version.textDigest) return ended('redirected', cause);
    const isUnread = !standing || standing.state === 'waiting' || standing.state === 'lent';
    if (!isUnread || attempts > 0) return null;
    return { retry: { after: WAIT_FOR_CANONICAL, cause, links: [original] } };
  }
}

function versionOf({ headers }: CrawlResponse, version: Version): Version {
  return {
    ...version,
    etag: headerOf(headers, 'etag'),
    lastModified: headerOf(headers, 'last-modified'),
  };
}

function digestOf(data: string | Uint8Array): string {
  return hash('sha256', data, 'base64url').slice(0, DIGEST_LENGTH);
}
