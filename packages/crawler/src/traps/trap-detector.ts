// A trap is told from a long honest list by what its pages say. Take away the counter, date or
// session id that its URLs vary, and each page of a trap is an echo of the one before: the same
// words and the same links. A page of an honest list has words or links of its own.

import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { CrawlRequest, Trail } from '../frontier/frontier.js';
import type { Reading } from '../reading/reader.js';
import { namesMonth, withoutDates } from './dates.js';
import {
  familyOf,
  isFarInFuture,
  looksDated,
  pathAndQuery,
  tokensIn,
  withoutTokens,
} from './url-shape.js';

export interface Verdict {
  /** Why a link of the page leads further into a trap, or null. */
  trapAt(url: string): string | null;
  /** What a link of the page should carry, so that a run is counted across restarts and machines. */
  echoFor(url: string): Trail['echo'];
}

const INNOCENT: Verdict = { trapAt: () => null, echoFor: () => undefined };

export class TrapDetector {
  /** By signature, the pages seen since one of them last led to something new. */
  readonly #totals = new LRUCache<string, number>({ max: 20_000 });

  judge({ url, trail }: CrawlRequest, { text, links }: Reading<unknown>): Verdict {
    if (!/[\d?]/.test(pathAndQuery(url))) return INNOCENT;
    const [family, dated, tokened] = [familyOf(url), looksDated(url), hasToken(url)];
    const inSeries = (link: string): boolean =>
      familyOf(link) === family || (dated && looksDated(link));
    const others = links.map((link) => link.url).filter((link) => !inSeries(link));
    if (others.length === links.length && !tokened && !trail.echo) return INNOCENT;

    const { patience, essence } = seriesOf(url, text);
    const summary = [family, essence, ...new Set(others.map(withoutTokens))].join('\n');
    const signature = hash('sha1', summary, 'base64url').slice(0, 12);
    const { run, total } = this.#count(signature, trail.echo);
    const continues = (link: string): boolean => inSeries(link) || (tokened && hasToken(link));
    const isCut = (link: string): boolean => {
      const most =
        patience.branches && familyOf(link) !== family ? patience.branches : patience.total;
      return (run > patience.run || total > most) && continues(link);
    };
    return {
      trapAt(link: string): string | null {
        if (isCut(link)) return patience.detail;
        return dated && isFarInFuture(link) ? 'a calendar far in the future' : null;
      },
      echoFor: (link) => (continues(link) ? [signature, run] : undefined),
    };
  }

  #count(signature: string, echo: Trail['echo']): { run: number; total: number } {
    const before = echo?.[0] === signature ? echo[1] : 0;
    const total = (this.#totals.get(signature) ?? before) + 1;
    // An archive's months may all look alike, and still lead to days that do not.
    if (echo && this.#totals.get(signature) === undefined && before === 0)
      this.#totals.set(echo[0], 0);
    this.#totals.set(signature, total);
    return { run: Math.min(before + 1, total), total };
  }
}

function hasToken(url: string): boolean {
  return tokensIn(pathAndQuery(url)).length > 0;
}

/** How many echoes a series may have before it is cut: in a row, and in all. */
interface Patience {
  readonly run: number;
  readonly total: number;
  /** In all, before the links that branch off it are cut, such as a month's to its days. */
  readonly branches?: number;
  readonly detail: string;
}

const ANY = Number.POSITIVE_INFINITY;
const CALENDAR = { run: 24, total: 120, branches: 6, detail: 'a calendar with nothing in it' };
const SESSION = { run: 2, total: 3, detail: 'the same page under ever new ids' };
const FACETS = { run: 200, total: 1000, detail: 'the same page under ever new queries' };
const COPIES = { run: 200, total: ANY, detail: 'the same page under ever new URLs' };
// Nothing but their length tells these two from an honest list of nearly empty pages.
const IDS = { run: 2500, total: 2500, detail: 'pages that differ only in their id' };
const COUNTER = { run: 2500, total: ANY, detail: 'pages that differ only in their number' };

const HEADLINE_LENGTH = 100;

/** What kind of series a page could be part of, and what it says beyond its place in that series. */
function seriesOf(url: string, text: string): { patience: Patience; essence: string } {
  if (looksDated(url) || namesMonth(text.slice(0, HEADLINE_LENGTH))) {
    return { patience: CALENDAR, essence: withoutCounter(url, withoutDates(text)) };
  }
  const tokens = tokensIn(pathAndQuery(url));
  if (tokens.length > 0) {
    const patience = tokens.some((token) => text.includes(token)) ? IDS : SESSION;
    return { patience, essence: withoutTokens(`${url}\n${text}`) };
  }
  const essence = withoutCounter(url, text);
  if (essence !== text) return { patience: COUNTER, essence };
  return { patience: url.includes('&') ? FACETS : COPIES, essence };
}

/** Drops the numbers of the URL from the text, with their neighbours: "page 7, next 8". */
function withoutCounter(url: string, text: string): string {
  const counters = (pathAndQuery(url).match(/\d+/g) ?? []).map(Number);
  return text.replace(/-?(\d+)/g, (whole, digits) =>
    counters.some((counter) => Math.abs(counter - Number(digits)) <= 1) ? '' : whole,
  );
}
