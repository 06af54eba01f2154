import type { Lease } from '../frontier/frontier.js';
import { type Explanation, PASSING_REASONS } from '../frontier/outcome.js';
import type { HostReport } from '../frontier/pacing.js';
import type { Client } from '../http/client.js';
import { type Download, faultOf, redirectTarget, retryAfterOf } from '../http/download.js';
import { type FetchResponse, headerOf, typeOf } from '../http/fetcher.js';
import type { Settings } from '../options.js';
import { mediaByResponse } from '../policies/media.js';
import { isHtml, startOf } from '../reading/reader.js';
import type { RenderedDownload, Rendering } from '../rendering/rendering.js';
import { NO_RULES, type RobotsCache } from '../robots/robots-cache.js';
import { isAllowed, type RobotsRules } from '../robots/robots-txt.js';
import { HostHealth } from './host-health.js';
import { type JudgeParts, judgePage } from './page-judge.js';
import {
  type CrawlResult,
  ended,
  type Finish,
  isPage,
  redirected,
  type Step,
  stepAfterFault,
} from './step.js';

const LONGEST_CRAWL_DELAY = 24 * 60 * 60 * 1000;
/** Else a run that will not wait out a very long delay would never get past robots.txt. */
const LONGEST_REST_AFTER_ROBOTS = 10 * 60 * 1000;
const OVERLOADED = new Set([429, 502, 503, 504]);
const PERMANENT = new Set([301, 308]);
/** Successes that carry no page (RFC 9110, section 15.3). Checks for robots answer 202. */
const PAGELESS = new Set([202, 204, 205]);
const HOST_FAULTS = new Set(['dns', 'refused', 'tls', 'private-address']);

export interface Parts<Content> extends JudgeParts<Content> {
  readonly client: Client;
  readonly robots: RobotsCache;
  readonly rendering?: Rendering;
}

/** Spends a lease on one request: for the URL itself, or first for its site's robots.txt. */
export class Visitor<Content> {
  readonly parts: Parts<Content>;
  readonly #health = new HostHealth();

  constructor(parts: Parts<Content>) {
    this.parts = parts;
  }

  /** Settles the lease, even on an abort. Null if the URL has no outcome yet. */
  async visit(lease: Lease, signal: AbortSignal): Promise<CrawlResult<Content> | null> {
    const { frontier, client } = this.parts;
    try {
      const step = await this.#step(lease, signal);
      if (!('retry' in step)) return await this.#finish(lease, step);
      await frontier.retry(lease, step.retry);
      return null;
    } catch (error) {
      // The request may have reached the host.
      const report = { delay: client.delayFor(new URL(lease.request.url)), parallel: 1 };
      // If even this fails, the lease lapses by itself, and the first error is the one to tell.
      await frontier.retry(lease, { report }).catch(() => {});
      throw error;
    }
  }

  async #finish(lease: Lease, step: Finish<Content>): Promise<CrawlResult<Content> | null> {
    const { frontier, discoverer, ranking } = this.parts;
    const { page, leads = [], response, report, version, ...facts } = step;
    const { request, wasStored } = lease;
    const links = page?.links ?? [];
    const result = { url: request.url, ...facts, links, request, wasStored, response };
    ranking?.learn(result);
    const found = page ? discoverer.links(request, page) : [];
    const completion = { ...facts, report, version, links: [...leads, ...found] };
    if (!(await frontier.complete(lease, completion))) return null;
    discoverer.remember(found);
    return result;
  }

  async #step(lease: Lease, signal: AbortSignal): Promise<Step<Content>> {
    const { request } = lease;
    const { robots, discoverer, guard } = this.parts;
    if (lease.copy === 'removed') return { outcome: 'skipped', reason: 'removed' };
    const url = new URL(request.url);
    // The URL may have been queued under other settings.
    const refusal =
      discoverer.refusal(url, request) ??
      this.#health.verdictOn(url.origin) ??
      guard.verdictOn(lease);
    if (refusal) {
      return ended(PASSING_REASONS.includes(refusal.reason) ? 'failed' : 'skipped', refusal);
    }
    const rules = await robots.rulesOf(url.origin);
    if (!rules) return this.#fetchRobots(url, signal);
    if (request.trail.sitemap === 0) {
      const listed = rules.sitemaps.length > 0 ? rules.sitemaps : ['/sitemap.xml'];
      return { outcome: 'skipped', reason: 'sitemap', leads: discoverer.sitemaps(request, listed) };
    }
    if (!isAllowed(rules, request.url)) return { outcome: 'skipped', reason: 'robots' };
    return this.#fetchPage(lease, url, rules, signal);
  }

  async #fetchRobots(url: URL, signal: AbortSignal): Promise<Step<Content>> {
    const { rules, download } = await this.parts.robots.fetch(url.origin, signal);
    // A small static file says nothing about how fast the pages come.
    const report = { ...this.#report(url, rules, download), latency: undefined };
    const fault = rules ? null : faultOf(download);
    if (!fault) {
      this.#health.answered(url.origin);
      const delay = Math.min(report.delay, LONGEST_REST_AFTER_ROBOTS);
      return { retry: { report: { ...report, delay } } };
    }
    const isPassing = fault.reason !== 'private-address' && fault.reason !== 'tls';
    if (isPassing && this.#health.strike(url.origin) <= this.parts.settings.retries) {
      return { retry: { report: { ...report, strained: true } } };
    }
    const verdict: Explanation = HOST_FAULTS.has(fault.reason)
      ? fault
      : { reason: 'robots-unavailable', detail: fault.detail };
    this.#health.giveUp(url.origin, verdict);
    return { retry: { report: { ...report, strained: false } } };
  }

  async #fetchPage(
    lease: Lease,
    url: URL,
    rules: RobotsRules,
    signal: AbortSignal,
  ): Promise<Step<Content>> {
    const download = await this.#download(lease, url, rules, signal);
    const { response, cut } = download;
    const report = this.#weigh(lease, url, this.#report(url, rules, download), download);
    const step = await this.#stepAfter(lease, download, signal);
    if ('retry' in step) return { retry: { ...step.retry, report } };
    if (isPage(step)) this.parts.guard.foundIntact(lease);
    if (!response) return { ...step, report };
    const facts = { status: response.status, type: typeOf(response.headers) };
    if (cut) return { ...step, ...facts, size: declaredSize(response), report };
    const isScripted = isHtml(response) && (download.hasGained || undefined);
    const version =
      step.version && this.parts.rendering ? { ...step.version, isScripted } : step.version;
    return { ...step, ...facts, size: response.body.length, response, report, version };
  }

  #download(
    { request, version, copy }: Lease,
    url: URL,
    rules: RobotsRules,
    signal: AbortSignal,
  ): Promise<RenderedDownload> {
    const { client, settings, discoverer, rendering } = this.parts;
    const maxBytes = request.trail.sitemap ? settings.maxSitemapBytes : settings.maxBytes;
    // A shell that has not changed may yet show something new.
    const mustRead = copy === 'abridged' || (rendering && version?.isScripted !== false);
    const decline = (head: FetchResponse, start?: Uint8Array): Explanation | null =>
      declined(url, { media: settings.media, maxBytes }, head, start);
    const get = (): Promise<Download> =>
      client.get(url.href, { signal, maxBytes, decline, version: mustRead ? null : version });
    if (!rendering) return get();
    return rendering(url, get, {
      signal,
      wasScripted: version?.isScripted,
      report: (target, download) =>
        this.#report(target, target.host === url.host ? rules : NO_RULES, download),
      refusal(target, isFrame): Explanation | null {
        if (isFrame && !isAllowed(rules, target.href)) return { reason: 'robots' };
        const isReload = target.href === url.href.split('#', 1)[0];
        return isReload ? null : discoverer.refusalWithin(request, target, isFrame);
      },
    });
  }

  /** Notes the host's health. One broken page, tried again, is no further sign of trouble. */
  #weigh({ attempts }: Lease, { origin }: URL, report: HostReport, download: Download): HostReport {
    const fault = report.strained ? faultOf(download) : null;
    if (!fault) this.#health.answered(origin);
    else if (attempts === 0) this.#health.failed(origin, fault, { silent: !download.response });
    else if (fault.reason !== 'rate-limited') return { ...report, strained: false };
    return report;
  }

  async #stepAfter(lease: Lease, download: Download, signal: AbortSignal): Promise<Step<Content>> {
    const { discoverer, guard, settings, rendering } = this.parts;
    const { response } = download;
    if (!response) return stepAfterFault(lease, download.cut, settings.retries);
    const target = redirectTarget(response, !!rendering);
    const held = await (target
      ? guard.redirect(lease, target, PERMANENT.has(response.status))
      : guard.refusal(lease, response.status));
    if (held) return held;
    if (target) return redirected(discoverer, lease.request, target, 'redirect');
    if (response.status === 304 && lease.version) {
      return { outcome: 'unchanged', version: lease.version };
    }
    const fault = faultOf(download) ?? placeholderIn(response);
    if (fault) return stepAfterFault(lease, fault, settings.retries, retryAfterOf(response));
    if (!rendering && lease.version?.isScripted && isHtml(response)) {
      const detail = 'what is stored was rendered; add --render to check it';
      return ended('failed', { reason: 'placeholder', detail });
    }
    return judgePage(this.parts, lease, response, signal);
  }

  #report(url: URL, rules: RobotsRules | null, download?: Download): HostReport {
    const { response, latency, cut } = download ?? {};
    const { client, settings } = this.parts;
    const crawlDelay = Math.min(rules?.crawlDelay ?? 0, LONGEST_CRAWL_DELAY);
    return {
      delay: Math.max(client.delayFor(url), crawlDelay),
      parallel: rules && crawlDelay === 0 ? settings.perHost : 1,
      latency,
      strained: response
        ? OVERLOADED.has(response.status)
        : !!cut && PASSING_REASONS.includes(cut.reason),
      retryAfter: response && retryAfterOf(response),
    };
  }
}

/** Why a body is not worth reading, if it is not. */
function declined(
  url: URL,
  { media, maxBytes }: Pick<Settings, 'media' | 'maxBytes'>,
  head: FetchResponse,
  start?: Uint8Array,
): Explanation | null {
  const unwanted = !media && mediaByResponse(url, typeOf(head.headers), start && startOf(start));
  if (unwanted) return unwanted;
  // The first bytes may yet show a large file to be sound, which is no failure.
  const isTooLarge = start && (declaredSize(head) ?? 0) > maxBytes;
  return isTooLarge ? { reason: 'too-large', detail: `more than ${maxBytes} bytes` } : null;
}

function placeholderIn({ status }: Pick<FetchResponse, 'status'>): Explanation | null {
  return PAGELESS.has(status) ? { reason: 'placeholder', detail: `status ${status}` } : null;
}

function declaredSize({ headers }: Pick<FetchResponse, 'headers'>): number | undefined {
  const length = headerOf(headers, 'content-length') ?? '';
  return /^\d{1,15}$/.test(length) ? Number(length) : undefined;
}
