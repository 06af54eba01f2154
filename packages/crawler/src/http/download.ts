import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import type { Explanation } from '../frontier/outcome.js';
import { explainFailure, FetchFailure } from './failure.js';
import type {
  CrawlResponse,
  Fetcher,
  FetchRequest,
  FetchResponse,
  ResponseHeaders,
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
    const response = await fetcher(
      initiator ? { ...request, initiator, method, body: options.body } : request,
    );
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
