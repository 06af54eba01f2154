import { unescape as percentDecode } from 'node:querystring';
import { CrawlError } from './errors.js';
import { isLoopbackHost } from './http/private-addresses.js';
import { keyOf, toHttpUrl } from './policies/url-key.js';

export interface Seed {
  readonly url: URL;
  /** Made from a user name and password in the address. */
  readonly authorization?: string;
}

const BARE_HOST = /^(?:localhost|\[[\da-f:]+\]|[^\s/:.@]+(?:\.[^\s/:.@]+)+)(?::\d+)?(?:[/?#]|$)/i;
/** Any other header that a user gives may hold a secret, whatever its name. */
const PUBLIC_REQUEST_HEADER = /^(?:accept(?:-\w+)?|user-agent|from|dnt|cache-control|pragma)$/i;

/** A bare `example.org/docs` means HTTPS, or HTTP on loopback. */
export function parseSeed(address: string | URL): Seed {
  const written = withScheme(String(address).trim());
  const url = toHttpUrl(written, undefined, true);
  if (!url) {
    const shown = withoutPassword(String(address));
    throw new CrawlError('invalid-url', `"${shown}" is not an http:// or https:// URL.`);
  }
  const { username, password } = new URL(written);
  if (username === '' && password === '') return { url };
  const secret = Buffer.from(percentDecode(`${username}:${password}`));
  return { url, authorization: `Basic ${secret.toString('base64')}` };
}

/**
 * An address as a crawl would request it, and the key under which a frontier would hold it.
 *
 * @throws {CrawlError} `invalid-url`
 */
export function identify(address: string | URL): { url: string; key: string; host: string } {
  const { url } = parseSeed(address);
  return { url: url.href, key: keyOf(url), host: url.host };
}

function withScheme(address: string): string {
  if (!BARE_HOST.test(address)) return address;
  const isLocal = isLoopbackHost(URL.parse(`http://${address}`)?.hostname ?? '');
  return `${isLocal ? 'http' : 'https'}://${address}`;
}

/** An address as it was written, less any `user:password@`. It need not be a valid URL. */
export function withoutPassword(address: string): string {
  // Where a password has an unescaped `/`, `?` or `#`, nothing says where it ends but the last `@`.
  const isSound = URL.canParse(/^\s*\w+:[/\\]/.test(address) ? address : `http://${address}`);
  return address.replace(isSound ? /^(\s*\w+:[/\\]+)?[^/?#]*@/ : /^(\s*\w+:\/+)?.*@/s, '$1');
}

/** Those of the user's headers that are safe to store. */
export function publicHeaders(headers: Record<string, string> = {}): Record<string, string> {
  const entries = Object.entries(headers);
  return Object.fromEntries(entries.filter(([name]) => PUBLIC_REQUEST_HEADER.test(name)));
}
