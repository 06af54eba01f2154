import { readFile } from 'node:fs/promises';
import { decodeText } from '@weblode/text/charset';
import { CrawlError } from '../errors.js';

export interface SavedCookie {
  readonly name: string;
  readonly value: string;
  /** With a leading dot, it holds for subdomains too. */
  readonly domain: string;
  readonly path?: string;
  /** In seconds since 1970. Without it, or at 0 or less, the cookie lasts for the session. */
  readonly expires?: number;
  readonly httpOnly?: boolean;
  readonly secure?: boolean;
}

/** What a browser keeps of a sign-in. Playwright's storage state has this shape. */
export interface Session {
  readonly cookies: readonly SavedCookie[];
  readonly origins?: readonly {
    readonly origin: string;
    readonly localStorage: readonly { readonly name: string; readonly value: string }[];
  }[];
}

/** Editors and chat windows turn the tabs into spaces. */
const NETSCAPE_LINE =
  /^(#HttpOnly_)?(\S+)\s+(TRUE|FALSE)\s+(\/[^\t]*?)\s+(TRUE|FALSE)(?:\s+|\t(?=\t))(-?\d+(?:\.\d+)?|(?=\t))(?:\t| +)([^\t]*?(?=\t)|\S+)(?:\s+(.*))?$/i;
const FORMATS = "Give a cookies.txt, Playwright's storage state, or a file from `weblode login`.";

/**
 * Reads a Netscape cookies.txt, as curl and browser extensions write it, Playwright's storage
 * state, or a JSON list of cookies. No message repeats any of the file.
 *
 * @throws {CrawlError} `invalid-session`
 */
export async function readSession(path: string): Promise<Session> {
  const bytes = await readFile(path).catch((cause) => {
    const reason = /^\w+: ([^,]+)/.exec(cause.message)?.[1] ?? cause.message;
    throw new CrawlError('invalid-session', `Cannot read ${path}: ${reason}.`, { cause });
  });
  const text = decodeText(bytes).text;
  const refuse = (fault: string): never => {
    throw new CrawlError('invalid-session', `${path}${fault}. ${FORMATS}`);
  };
  const session = /^\s*[[{]/.test(text) ? fromJson(text, refuse) : fromNetscape(text, refuse);
  return session.cookies.length > 0 || session.origins?.length ? session : refuse(' has no cookie');
}

function fromNetscape(text: string, refuse: (fault: string) => never): Session {
  const cookies = text.split(/\r\n?|\n/).flatMap((written, index) => {
    const line = written.trim();
    if (line === '' || /^#(?!HttpOnly_)/.test(line)) return [];
    const [, httpOnly, host, subdomains, path, secure, expires, name, value = ''] =
      NETSCAPE_LINE.exec(line) ??
      refuse(`, line ${index + 1}: this is not a cookie's seven fields`);
    const domain = host.replace(/^\.?/, /true/i.test(subdomains) ? '.' : '$&').replace(/:\d+$/, '');
    const flags = { httpOnly: !!httpOnly, secure: /true/i.test(secure) };
    return { name: name.trim(), value, domain, path, expires: Number(expires), ...flags };
  });
  return { cookies };
}

function fromJson(text: string, refuse: (fault: string) => never): Session {
  const hasTexts = (item: Record<string, unknown>, ...names: string[]): boolean =>
    names.every((name) => typeof item[name] === 'string');
  try {
    const saved = JSON.parse(text);
    const { cookies, origins = [] } = Array.isArray(saved) ? { cookies: saved } : saved;
    const items = origins.flatMap(({ localStorage }: { localStorage: unknown }) => localStorage);
    const isSound =
      cookies.every((cookie: never) => hasTexts(cookie, 'name', 'value', 'domain')) &&
      items.every((item: never) => hasTexts(item, 'name', 'value'));
    if (isSound) return { cookies, origins };
  } catch {
    // The parser's own message would quote a secret.
  }
  return refuse(' is not valid JSON that lists cookies, each with a name, value and domain');
}

/**
 * The part of a session that is for these sites: the cookies of their registered domains that have
 * not expired, and what their origins keep. A file saved from a browser holds every site's.
 */
export async function sessionFor(session: Session, sites: readonly URL[]): Promise<Session> {
  const siteOf = await loadSiteOf();
  const own = new Set(sites.map(({ hostname }) => siteOf(hostname)));
  return {
    cookies: session.cookies.filter(
      ({ domain, expires = 0 }) =>
        own.has(siteOf(domain.replace(/^\./, '').toLowerCase())) &&
        !(expires > 0 && expires * 1000 < Date.now()),
    ),
    origins: session.origins?.filter(({ origin }) =>
      own.has(siteOf(URL.parse(origin)?.hostname ?? '')),
    ),
  };
}

/** Gives a host's registered domain. The list of public suffixes is large, so it loads late. */
export async function loadSiteOf(): Promise<(hostname: string) => string> {
  const { getDomain } = await import('tldts');
  return (hostname) => getDomain(hostname, { allowPrivateDomains: true }) ?? hostname;
}
