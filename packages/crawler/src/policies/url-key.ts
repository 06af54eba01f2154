import { hash } from 'node:crypto';

/** Names that always hold a session, and names that do when their value looks like a token. */
const SESSION_PARAMETER =
  /^(?:(?:phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid)=|(?:sid|sess|session|sess(?:ion)?[_-]?id)=(?=.*\d)(?=.*[a-z])[\w-]{16,}$)/i;
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sessionid|sid)=[^/;]*|\/\(S\(\w+\)\)(?=\/)/gi;
const TRACKING_PARAMETER = /^(?:utm_\w+|gclid|fbclid|msclkid|mc_[ce]id)=/i;
/** Short enough for any database to index. */
const LONGEST_KEY = 1000;
/** With its final dot (RFC 1035, section 2.3.4). */
const LONGEST_HOST_NAME = 254;
/** `#/about` and `#!about` name pages of a scripted site. A bare `#/` or `#!` is its first. */
const ROUTE = /^#(?!!?\/?$)[/!]/;
const UNRESERVED = /[\w.~-]/;

/** An http(s) URL without credentials, and with no fragment but a route if asked; else null. */
export function toHttpUrl(address: string, base?: string, keepsRoute = false): URL | null {
  const url = URL.parse(address, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
  if (url.hostname.length > LONGEST_HOST_NAME) return null;
  if (url.href.includes('#') && !(keepsRoute && ROUTE.test(url.hash))) url.hash = '';
  if (url.username !== '' || url.password !== '')
    Object.assign(url, { username: '', password: '' });
  return url;
}

/**
 * The same string for all spellings of one URL: escapes are normalised, parameters sorted by name,
 * and session ids and tracking parameters dropped. It is only compared, never requested.
 */
export function keyOf(url: URL): string {
  const key = normalize(url);
  return key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}#${hash('sha256', key)}` : key;
}

function normalize(url: URL): string {
  if (!/[%?;(]/.test(url.href)) return url.href;
  const path = normalizeEscapes(url.pathname).replace(SESSION_IN_PATH, '');
  const query = normalizeEscapes(url.search.slice(1))
    .split('&')
    .filter((pair) => pair !== '' && !SESSION_PARAMETER.test(pair))
    .filter((pair) => !TRACKING_PARAMETER.test(pair))
    .sort(byName)
    .join('&');
  return url.origin + path + (query && `?${query}`) + normalizeEscapes(url.hash);
}

/** The session id in a URL, with its name, if it has one of the well-known kinds. */
export function sessionIdOf({ pathname, search }: URL): string | undefined {
  const pairs = search.slice(1).split('&');
  return pathname.match(SESSION_IN_PATH)?.[0] ?? pairs.find((pair) => SESSION_PARAMETER.test(pair));
}

/** Upper-cases escapes and decodes the needless ones (RFC 3986, section 6.2.2). */
export function normalizeEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return UNRESERVED.test(character) ? character : escaped.toUpperCase();
  });
}

function byName(a: string, b: string): number {
  const [first, second] = [a.split('=', 1)[0], b.split('=', 1)[0]];
  return Number(first > second) - Number(first < second);
}

/** Whether a pattern, in which `*` is any run of characters, covers a text. It never backtracks. */
export function matchesWildcards(pattern: string, text: string): boolean {
  const [first, ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
