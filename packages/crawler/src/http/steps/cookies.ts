import type { Cookie, CookieJar } from 'tough-cookie';
import type { FetchStep } from '../fetcher.js';

/** Servers refuse a header of over 4 or 8 kB. Only a few large cookies may pass the lower limit. */
const MOST_BYTES = { many: 4000, few: 8000 };
const FEW = 6;

/** Keeps cookies in memory. One that a site sets takes the place of a given one of that name. */
export function keepCookies(): FetchStep {
  let loading: Promise<CookieJar> | undefined;
  return async (request, next) => {
    const { url, headers } = request;
    const cookie = loading && (await cookieHeader(await loading, url, headers.cookie));
    const response = await next(cookie ? { ...request, headers: { ...headers, cookie } } : request);
    for (const line of [response.headers['set-cookie'] ?? []].flat()) {
      loading ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar());
      await (await loading).setCookie(line, url, { ignoreError: true });
    }
    return response;
  };
}

async function cookieHeader(jar: CookieJar, url: string, given = ''): Promise<string> {
  const kept = await jar.getCookies(url, { sort: true });
  const pairs = given.split(/;\s*/).filter(Boolean);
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
