import { STATUS_CODES } from 'node:http';
import type { Explanation, Reason } from '../frontier/outcome.js';
import { toHttpUrl } from '../policies/url-key.js';
import type { Download } from './download.js';
import { type CrawlResponse, headerOf } from './fetcher.js';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const LONGEST_RETRY_AFTER = 24 * 60 * 60 * 1000;
const REASON_BY_STATUS: Readonly<Record<number, Reason>> = {
  206: 'bad-response',
  404: 'not-found',
  408: 'timeout',
  410: 'not-found',
  429: 'rate-limited',
};

/** With `keepsRoute`, a `#/route` is the target's own, or else carried over as a browser does. */
export function redirectTarget(
  { url, status, headers }: Omit<CrawlResponse, 'body'>,
  keepsRoute = false,
): URL | null {
  const location = REDIRECTS.has(status) ? headerOf(headers, 'location') : undefined;
  if (!location) return null;
  // Header bytes arrive as Latin-1 characters. Escaping each gives the server back what it sent.
  const escaped = /[^\0-\xff]/.test(location)
    ? location
    : location.replace(
        /[\x80-\xff]/g,
        (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
      );
  const route = keepsRoute && !escaped.includes('#') ? new URL(url).hash : '';
  return toHttpUrl(escaped + route, url, keepsRoute);
}

/** Why a download is not a whole page, or null if it is. */
export function faultOf({ response, cut }: Download): Explanation | null {
  if (!response) return cut;
  const { status } = response;
  if (status < 300 && status !== 206) return cut ?? null;
  const detail = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status < 400)
    return { reason: 'bad-response', detail: `${detail}, with no page or usable Location` };
  return {
    reason: REASON_BY_STATUS[status] ?? (status >= 500 ? 'server-error' : 'http-error'),
    detail,
  };
}

/** In milliseconds. A date is read against the server's own clock (RFC 9110, section 10.2.3). */
export function retryAfterOf({ status, headers }: CrawlResponse): number | undefined {
  const value = status >= 400 ? headerOf(headers, 'retry-after')?.trim() : undefined;
  if (!value) return undefined;
  const sentAt = Date.parse(headerOf(headers, 'date') ?? '');
  const now = Number.isNaN(sentAt) ? Date.now() : sentAt;
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(wait, 0), LONGEST_RETRY_AFTER);
}
