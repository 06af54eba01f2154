import { namesMonth, withoutDates } from './dates.js';
import { looksDated, pathAndQuery, tokensIn, withoutTokens } from './url-shape.js';

/** How many echoes a series may have before it is cut: in a row, and in all. */
export interface Patience {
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
export function seriesOf(url: string, text: string): { patience: Patience; essence: string } {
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
