const LONGEST_URL = 4000;
const DEEPEST_PATH = 40;
const MOST_PARAMETERS = 60;
const MOST_REPEATS = 3;
const YEARS_AHEAD = 10;

const CALENDAR_WORD = /calend[ae]r|kalender|agenda|\bcal\b|[?&/_](?:date|day|week|month|year)[=/]/i;
const YEAR_AND_MONTH = /(?<!\d)((?:19|2\d)\d\d)(?:[-/_.]|&\w+=)(?:0?[1-9]|1[0-2])(?!\d)/;
/** A long run of letters mixed with digits, or of digits alone: an id that no person chose. */
const TOKEN = /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8,}\b(?:-[\da-f]{4,})*|\d{9,}/gi;

/** What is wrong with a URL that only a loop could have made, or null. */
export function malformation(url: URL): string | null {
  if (url.href.length > LONGEST_URL) return `longer than ${LONGEST_URL} characters`;
  const segments = url.pathname.split('/').slice(1);
  if (segments.length > DEEPEST_PATH || repeatsItself(segments)) return 'the path repeats itself';
  const pairs = url.search.slice(1).split('&');
  if (pairs.length > MOST_PARAMETERS || repeatsItself(pairs)) return 'the query repeats itself';
  return null;
}

export function looksDated(url: string): boolean {
  const rest = pathAndQuery(url);
  return CALENDAR_WORD.test(rest) || YEAR_AND_MONTH.test(rest);
}

export function isFarInFuture(url: string): boolean {
  const rest = pathAndQuery(url);
  const year = CALENDAR_WORD.test(rest) ? YEAR_AND_MONTH.exec(rest)?.[1] : undefined;
  return Number(year) > new Date().getFullYear() + YEARS_AHEAD;
}

export function tokensIn(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function withoutTokens(text: string): string {
  return text.replace(TOKEN, '*');
}

/** URLs that differ only in their numbers, tokens and query are of one family. */
export function familyOf(url: string): string {
  const rest = pathAndQuery(url);
  const path = withoutTokens(rest.replace(/[?#].*/, ''));
  return url.slice(0, url.length - rest.length) + path.replace(/-?\d+/g, '*');
}

export function pathAndQuery(url: string): string {
  return url.slice(url.indexOf('/', 'https://'.length));
}

/** Numbers are left out, since `/1/1/1/1` is a plausible address. */
function repeatsItself(parts: readonly string[]): boolean {
  if (parts.length <= MOST_REPEATS) return false;
  const counts = new Map<string, number>();
  for (const part of parts) if (!/^\d+$/.test(part)) counts.set(part, (counts.get(part) ?? 0) + 1);
  return Math.max(...counts.values()) > MOST_REPEATS;
}
