import { hash } from 'node:crypto';
import type { CrawlRequest, Frontier, Lease, Version } from '../frontier/frontier.js';
import { type CrawlResponse, headerOf } from '../http/fetcher.js';
import type { Settings } from '../options.js';
import { asksForPassword } from '../policies/sign-in.js';
import { keyOf } from '../policies/url-key.js';
import type { Ranking } from '../priority.js';
import { listedLinks, sitemapLinks } from '../reading/listings.js';
import { signalsOf } from '../reading/page-signals.js';
import type { FoundLink, Reader, Reading } from '../reading/reader.js';
import { productToken } from '../robots/robots-txt.js';
import type { TrapDetector } from '../traps/trap-detector.js';
import type { Discoverer } from './discoverer.js';
import type { PageGuard } from './page-guard.js';
import { ended, redirected, type Step } from './step.js';

/** A page that refreshes later than this, or says more, is meant to be read first. */
const FORWARDING = { seconds: 10, characters: 1000 };
const WAIT_FOR_CANONICAL = 1000;
const DIGEST_LENGTH = 22;

export interface JudgeParts<Content> {
  readonly settings: Settings;
  readonly frontier: Frontier<Content>;
  readonly reader: Reader<Content>;
  readonly discoverer: Discoverer;
  readonly guard: PageGuard;
  readonly traps: TrapDetector;
  readonly ranking?: Ranking<Content>;
}

/** Decides what becomes of a response that arrived whole. */
export async function judgePage<Content>(
  parts: JudgeParts<Content>,
  lease: Lease,
  response: CrawlResponse,
  signal: AbortSignal,
): Promise<Step<Content>> {
  const { settings, reader, discoverer, guard, traps, ranking } = parts;
  const { request } = lease;
  const digest = digestOf(response.body);
  const isSame = lease.version?.digest === digest;
  if (lease.version && isSame && lease.copy !== 'abridged') {
    return { outcome: 'unchanged', version: versionOf(response, lease.version) };
  }
  let reading: Reading<Content>;
  try {
    if (request.trail.sitemap) return asSitemap(discoverer, request, await sitemapLinks(response));
    reading = await reader(response, { context: !!ranking, signal });
    const listed = await listedLinks(response);
    if (listed.length > 0) reading = { ...reading, links: listed };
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
  const token = productToken(settings.userAgent);
  const { refresh, canonical, noindex, nofollow } = signalsOf(response, reading, token);
  const onward = refresh && keyOf(refresh.url) !== request.key ? refresh : null;
  const links = onward ? [...reading.links, { url: onward.url.href, element: 'a' }] : reading.links;
  const page = { links, nofollow, verdict: traps.judge(request, reading) };
  const isBrief = reading.text.length <= FORWARDING.characters;
  if (onward && onward.seconds <= FORWARDING.seconds && isBrief) {
    const held = await guard.redirect(lease, onward.url, false);
    return held ?? { ...redirected(discoverer, request, onward.url, 'meta-refresh'), page };
  }
  const held = await guard.page(lease, reading);
  if (held) return held;
  if (noindex) return { outcome: 'skipped', reason: 'noindex', page };
  const copy = canonical && (await asCopy(parts, lease, canonical, version));
  if (copy) return 'retry' in copy ? copy : { ...copy, page };
  return { outcome: isSame ? 'unchanged' : 'stored', content: reading.content, version, page };
}

function asSitemap(discoverer: Discoverer, request: CrawlRequest, links: FoundLink[]): Step<never> {
  const nested = links.filter(({ element }) => element === 'sitemap').map(({ url }) => url);
  return {
    ...ended('skipped', { reason: 'sitemap', detail: `lists ${links.length}` }),
    leads: discoverer.sitemaps(request, nested),
    page: { links: links.filter(({ element }) => element !== 'sitemap') },
  };
}

/**
 * Many sites name the wrong canonical URL, such as their home page on every page. So a page
 * counts as a copy only once its canonical URL is stored with the same text.
 */
async function asCopy<Content>(
  { discoverer, frontier }: JudgeParts<Content>,
  { request, attempts }: Lease,
  url: URL,
  version: Version,
): Promise<Step<never> | null> {
  if (keyOf(url) === request.key) return null;
  const original = discoverer.alias(request, url, { root: request.trail.root });
  if (discoverer.refusal(url, { ...original, depth: Math.max(1, request.depth) })) return null;
  const standing = await frontier.lookUp(original.key);
  const cause = { reason: 'canonical', detail: url.href } as const;
  if (standing?.version?.textDigest === version.textDigest) return ended('redirected', cause);
  const isUnread = !standing || standing.state === 'waiting' || standing.state === 'lent';
  if (!isUnread || attempts > 0) return null;
  return { retry: { after: WAIT_FOR_CANONICAL, cause, links: [original] } };
}

function versionOf({ headers }: CrawlResponse, version: Version): Version {
  const [etag, lastModified] = ['etag', 'last-modified'].map((name) => headerOf(headers, name));
  return { ...version, etag, lastModified };
}

function digestOf(data: string | Uint8Array): string {
  return hash('sha256', data, 'base64url').slice(0, DIGEST_LENGTH);
}
