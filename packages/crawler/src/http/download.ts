import { STATUS_CODES } from 'node:http';
import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import type { Explanation, Reason } from '../frontier/outcome.js';
import { toHttpUrl } from '../policies/url-key.js';
import {
  type CrawlResponse,
  explainFailure,
  type Fetcher,
  FetchFailure,
  type FetchRequest,
  type FetchResponse,
  headerOf,
  type ResponseHeaders,
} from './fetcher.js';

export interface DownloadOptions extends Omit<FetchRequest, 'lookup'> {
  readonly timeout: number;
  readonly maxBytes: number;
  /** Asked before the body is read, and again with its first bytes. A reason ends the download. */
  readonly decline?: (response: FetchResponse, start?: Uint8Array) => Explanation | null;
}

export type Download =
  | { readonly response: CrawlResponse; readonly latency?: number; readonly cut?: Explanation }
  | { readonly response?: undefined; readonly latency?: undefined; readonly cut: Explanation };

/** Of an error page or a redirect we read only enough to keep the connection for the next request. */
const MOST_BYTES_UNLESS_OK = 64 * 1024;
const ENOUGH_TO_SNIFF = 12;
/** In milliseconds. */
const BRIEF_WORK = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const LONGEST_RETRY_AFTER = 24 * 60 * 60 * 1000;
const REASON_BY_STATUS: Readonly<Record<number, Reason>> = {
  206: 'bad-response',
  404: 'not-found',
  408: 'timeout',
  410: 'not-found',
  429: 'rate-limited',
};

/**
 * Fetches one URL under a limit on time and on size. `cut` says why a body is not whole.
 *
 * @throws Only the signal's reason.
 */
export async function download(fetcher: Fetcher, options: DownloadOptions): Promise<Download> {
  const { url, headers, timeout, signal, initiator, method } = options;
  signal.throwIfAborted();
  const exchange = new AbortController();
  const chunks: Uint8Array[] = [];
  const started = performance.eventLoopUtilization();
  let head: { status: number; headers: ResponseHeaders; latency?: number } | undefined;

  async function transfer(): Promise<Explanation | null> {
    const request = { url: url.split('#', 1)[0], headers, timeout, signal: exchange.signal };
    const ofScript = initiator && { initiator, method, body: options.body };
    const response = await fetcher({ ...request, ...ofScript });
    head = { ...response, latency: latencySince(started) };
    return readBody(response, chunks, options);
  }

  // Raced, so that the limit holds even for a fetcher that ignores its signal.
  const cut = await within(timeout, signal, transfer()).catch(explainFailure);
  if (cut) exchange.abort();
  signal.throwIfAborted();
  if (!head) return { cut: cut ?? { reason: 'connection' } };
  const body = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  const response = { url, status: head.status, headers: head.headers, body };
  return { response, latency: head.latency, cut: cut ?? undefined };
}

/** Unknown if this process was busy for much of the time: the host is not to blame for that. */
function latencySince(start: EventLoopUtilization): number | undefined {
  const { idle, active } = performance.eventLoopUtilization(start);
  return active <= Math.max(idle, BRIEF_WORK) ? idle + active : undefined;
}

async function readBody(
  response: FetchResponse,
  chunks: Uint8Array[],
  { maxBytes, decline }: DownloadOptions,
): Promise<Explanation | null> {
  const ok = response.status >= 200 && response.status < 300;
  const limit = ok ? maxBytes : MOST_BYTES_UNLESS_OK;
  let refusal = ok ? decline?.(response) : null;
  if (refusal) return refusal;
  let size = 0;
  for await (const chunk of response.body instanceof Uint8Array ? [response.body] : response.body) {
    chunks.push(chunk);
    if (ok && size < ENOUGH_TO_SNIFF) {
      refusal = decline?.(response, Buffer.concat(chunks, ENOUGH_TO_SNIFF));
      if (refusal) return refusal;
    }
    size += chunk.length;
    if (size > limit) return { reason: 'too-large', detail: `more than ${limit} bytes` };
  }
  return null;
}

/** p-timeout makes an error for every call, which costs a crawl 1% of its CPU. */
export function within<T>(timeout: number, signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      settle();
      reject(new FetchFailure('timeout', `no complete response in ${timeout} ms`));
    };
    const timer = setTimeout(giveUp, timeout);
    const settle = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
    };
    signal.addEventListener('abort', giveUp);
    work.then(resolve, reject).then(settle, settle);
  });
}

/** With `keepsRoute`, a `#/route` is the target's own, or else carried over as a browser does. */
export function redirectTarget(
  { url, status, headers }: Omit<CrawlResponse, 'body'>,
  keepsRoute = false,
): URL | null {
  const location = REDIRECTS.has(status) ? headerOf(headers, 'location') : undefined;
  if (!location) return null;
  // Header bytes arrive as Latin-1 characters. Escaping each gives the server back what it sent.
  const escapeByte = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  const isBytes = !/[^\0-\xff]/.test(location);
  const escaped = isBytes ? location.replace(/[\x80-\xff]/g, escapeByte) : location;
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
  const reason = REASON_BY_STATUS[status] ?? (status >= 500 ? 'server-error' : 'http-error');
  return { reason, detail };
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
