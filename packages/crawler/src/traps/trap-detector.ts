// A trap is told from a long honest list by what its pages say. Take away the counter, date or
// session id that its URLs vary, and each page of a trap is an echo of the one before: the same
// words and the same links. A page of an honest list has words or links of its own.
import { hash } from 'node:crypto';
import type { CrawlRequest, Trail } from '../frontier/frontier.js';
import type { Reading } from '../reading/reader.js';
import { RecentMap } from '../recent-map.js';
import { namesMonth, withoutDates } from './dates.js';
import { familyOf, isFarInFuture, looksDated, tokensIn, withoutTokens } from './url-shape.js';

/** How many echoes each kind of series may have in a row, and in all, before it is cut. */
const PATIENCE = {
  session: { run: 2, total: 3, detail: 'the same page under ever new ids' },
  calendar: { run: 24, total: 120, detail: 'a calendar with nothing in it' },
  copies: { run: 200, total: 1000, detail: 'the same page under ever new URLs' },
  // Nothing but its length tells an endless counter from a list of nearly empty pages.
  ids: { run: 2500, total: 2500, detail: 'pages that differ only in their id' },
  counter: {
    run: 2500,
    total: Number.POSITIVE_INFINITY,
    detail: 'pages that differ only in their number',
  },
} as const;

type Kind = keyof typeof PATIENCE;

export interface Verdict {
  /** Why a link of the page leads further into a trap, or null. */
  trapAt(url: string): string | null;
  /** What a link of the page should carry, so that a run is counted across restarts and machines. */
  echoFor(url: string): Trail['echo'];
}

const HEADLINE_LENGTH = 100;
const INNOCENT: Verdict = { trapAt: () => null, echoFor: () => undefined };

export class TrapDetector {
  readonly #totals = new RecentMap<string, number>(20_000);

  judge({ url, trail }: CrawlRequest, { text, links }: Reading<unknown>): Verdict {
    if (!/[\d?]/.test(url.slice(url.indexOf('/', 'https://'.length)))) return INNOCENT;
    const dated = looksDated(url);
    const family = familyOf(url);
    const inSeries = (link: string): boolean =>
      (dated && looksDated(link)) || familyOf(link) === family;
    const targets = links.map((link) => link.url);
    const others = targets.filter((link) => !inSeries(link));
    const hasToken = withoutTokens(url) !== url;
    if (others.length === targets.length && !hasToken) return INNOCENT;

    const { kind, essence } = essenceOf(url, text, dated);
    const summary = [family, essence, ...new Set(others.map(withoutTokens))].join('\n');
    const signature = hash('sha1', summary, 'base64url').slice(0, 12);
    const run = trail.echo?.[0] === signature ? trail.echo[1] + 1 : 1;
    const total = (this.#totals.get(signature) ?? 0) + 1;
    this.#totals.set(signature, total);

    const patience = PATIENCE[kind];
    const exhausted = run > patience.run || total > patience.total;
    const continues = (link: string): boolean =>
      inSeries(link) || (hasToken && withoutTokens(link) !== link);
    return {
      trapAt(link: string): string | null {
        if (exhausted && continues(link)) return patience.detail;
        return dated && isFarInFuture(link) ? 'a calendar far in the future' : null;
      },
      echoFor: (link) => (continues(link) ? [signature, run] : undefined),
    };
  }
}

/** What kind of series a page could be part of, and what it says beyond its place in that series. */
function essenceOf(url: string, text: string, dated: boolean): { kind: Kind; essence: string } {
  if (dated || namesMonth(text.slice(0, HEADLINE_LENGTH))) {
    return { kind: 'calendar', essence: withoutCounter(url, withoutDates(text)) };
  }
  const tokens = tokensIn(url);
  if (tokens.length > 0) {
    const kind = tokens.some((token) => text.includes(token)) ? 'ids' : 'session';
    return { kind, essence: withoutTokens(`${url}\n${text}`) };
  }
  const essence = withoutCounter(url, text);
  return { kind: essence === text ? 'copies' : 'counter', essence };
}

/** Drops the numbers of the URL from the text, with their neighbours: "page 7, next 8". */
function withoutCounter(url: string, text: string): string {
  const counters = (url.slice(url.indexOf('/', 'https://'.length)).match(/\d+/g) ?? []).map(Number);
  return text.replace(/-?(\d+)/g, (whole, digits) =>
    counters.some((counter) => Math.abs(counter - Number(digits)) <= 1) ? '' : whole,
  );
}
