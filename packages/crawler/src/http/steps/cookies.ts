import type { Cookie, CookieJar } from 'tough-cookie';
import type { FetchStep } from '../fetcher.js';
import { loadSiteOf, type SavedCookie, type Session } from '../session.js';

/** Servers refuse a header of over 4 or 8 kB. Only a few large cookies may pass the lower limit. */
const MOST_BYTES = { many: 4000, few: 8000 };
const FEW = 6;
const LATEST_DATE = 8.64e15;

/** Keeps cookies in memory. One that a site sets takes the place of a given one of that name. */
export class Cookies {
  #jar: Promise<CookieJar> | undefined;

  constructor(saved?: Promise<Session>) {
    this.#jar = saved?.then(async ({ cookies }) => filled(await newJar(), cookies));
  }

  readonly step: FetchStep = (next) => async (request) => {
    const { url, headers, initiator } = request;
    if (initiator && !(await isSameSite(initiator, new URL(url)))) {
      const { cookie: _, ...others } = headers;
      return next({ ...request, headers: others });
    }
    const cookie = this.#jar && (await cookieHeader(await this.#jar, url, headers.cookie));
    const response = await next(cookie ? { ...request, headers: { ...headers, cookie } } : request);
    for (const line of [response.headers['set-cookie'] ?? []].flat()) {
      this.#jar ??= newJar();
      await (await this.#jar).setCookie(line, url, { ignoreError: true });
    }
    return response;
  };

  async add(cookies: readonly SavedCookie[]): Promise<void> {
    this.#jar ??= newJar();
    await filled(await this.#jar, cookies);
  }

  /** Those that a script at this URL may read. */
  async readable(url: string): Promise<SavedCookie[]> {
    const cookies = (await (await this.#jar)?.getCookies(url, { http: false })) ?? [];
    return cookies.map(({ key, value, domain, hostOnly, path, secure }) => {
      const place = { domain: `${hostOnly ? '' : '.'}${domain}`, path: path ?? '/' };
      return { name: asText(key), value: asText(value), secure, ...place };
    });
  }
}

/** A browser sends a cookie as UTF-8, and a header here has one character for each byte. */
function asHeader(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function asText(header: string): string {
  return Buffer.from(header, 'latin1').toString();
}

async function newJar(): Promise<CookieJar> {
  return new (await import('tough-cookie')).CookieJar();
}

async function filled(jar: CookieJar, cookies: readonly SavedCookie[]): Promise<CookieJar> {
  const { Cookie, getPublicSuffix } = await import('tough-cookie');
  for (const { name, value, domain, path = '/', expires = 0, httpOnly, secure } of cookies) {
    const host = domain.replace(/^\./, '');
    // An address or a name such as `localhost` has no subdomains, whatever the file says.
    const isWide =
      host !== domain && getPublicSuffix(host, { ignoreError: true, allowSpecialUseDomain: true });
    const key = asHeader(name);
    const cookie = new Cookie({ key, value: asHeader(value), path, httpOnly, secure });
    if (isWide) cookie.domain = host;
    if (expires > 0) cookie.expires = new Date(Math.min(expires * 1000, LATEST_DATE));
    await jar.setCookie(cookie, `https://${host}/`, { ignoreError: true });
  }
  return jar;
}

/** A page's requests to other sites neither get nor set the crawl's cookies. */
async function isSameSite(page: URL, target: URL): Promise<boolean> {
  if (page.hostname === target.hostname) return true;
  const siteOf = await loadSiteOf();
  return siteOf(page.hostname) === siteOf(target.hostname);
}

async function cookieHeader(jar: CookieJar, url: string, given = ''): Promise<string> {
  const kept = await jar.getCookies(url, { sort: true });
  const pairs = [...new Set(given.split(/;\s*/))].filter(Boolean);
  const isGiven = ({ key }: Cookie): boolean => pairs.some((pair) => pair.startsWith(`${key}=`));
  const unrenewed = pairs.filter((pair) => !kept.some(({ key }) => pair.startsWith(`${key}=`)));
  const byAge = kept
    .filter((cookie) => !isGiven(cookie))
    .sort((a, b) => a.creationIndex - b.creationIndex);
  for (;;) {
    const header = [...unrenewed, ...kept.map((cookie) => cookie.cookieString())].join('; ');
    const most = kept.length > FEW ? MOST_BYTES.many : MOST_BYTES.few;
    if (header.length <= most || byAge.length <= 1) return header;
    // The oldest hold the session, and the newest what the last page asked for.
    const [spare] = byAge.splice(byAge.length >> 1, 1);
    kept.splice(kept.indexOf(spare), 1);
    await jar.store.removeCookie(spare.domain, spare.path, spare.key);
  }
}
