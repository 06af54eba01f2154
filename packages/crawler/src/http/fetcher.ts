import type { LookupFunction } from 'node:net';
import { parse as parseDisposition } from 'content-disposition';
import type { Explanation, Reason } from '../frontier/outcome.js';

/** Names are in lower case. A header that was sent several times has an array. */
export type ResponseHeaders = Readonly<Record<string, string | string[] | undefined>>;

export interface FetchRequest {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  /** Aborts on the time limit, when the crawl stops, and when the body is not wanted. */
  readonly signal: AbortSignal;
  /** That limit, in milliseconds, for sockets that the signal does not reach. */
  readonly timeout?: number;
  /** For the fetcher's sockets: it gives only the addresses that the crawl may connect to. */
  readonly lookup?: LookupFunction;
  /** The page whose script asks. Only such a request has a body, or any method but GET. */
  readonly initiator?: URL;
  readonly method?: string;
  readonly body?: Uint8Array;
}

export interface FetchResponse {
  readonly status: number;
  readonly headers: ResponseHeaders;
  /** Already decompressed. */
  readonly body: Uint8Array | AsyncIterable<Uint8Array>;
}

/** Sends one request. It must not follow redirects, since the crawler checks every hop. */
export type Fetcher = (request: FetchRequest) => Promise<FetchResponse>;

/** Stands before a fetcher. It may change or refuse the request, and sees the response. */
export type FetchStep = (next: Fetcher) => Fetcher;

/** A response that has been read. */
export interface CrawlResponse {
  readonly url: string;
  readonly status: number;
  readonly headers: ResponseHeaders;
  readonly body: Uint8Array;
}

export function headerOf(headers: ResponseHeaders, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value[0] : value;
}

/** The declared media type, without parameters. */
export function typeOf(headers: ResponseHeaders): string | undefined {
  return headerOf(headers, 'content-type')?.split(';', 1)[0].trim().toLowerCase() || undefined;
}

/** The name that a download offers to be saved under. It may show a format that the URL does not. */
export function fileNameOf(headers: ResponseHeaders): string | undefined {
  return parseDisposition(headerOf(headers, 'content-disposition') ?? '').parameters.filename;
}

/** A request and its answer, for an archive. */
export interface Exchange {
  /** The crawler's own. The user's headers, passwords and cookies are added further on. */
  readonly requestHeaders: Readonly<Record<string, string>>;
  readonly response: CrawlResponse;
  /** Why the body is not whole, if it is not. */
  readonly cut?: Explanation;
  /** This is no answer of a server, but what the last one for the URL became in a browser. */
  readonly rendered?: boolean;
}

/** A fault whose reason is known where it is thrown. */
export class FetchFailure extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, detail: string) {
    super(detail);
    this.reason = reason;
  }
}

const REASON_BY_CODE: readonly (readonly [RegExp, Reason])[] = [
  [/^(?:ENOTFOUND|EAI_)/, 'dns'],
  [/^(?:ECONNREFUSED|EHOSTUNREACH|ENETUNREACH)$/, 'refused'],
  [/TIMEOUT|TIMEDOUT/, 'timeout'],
  [/CERT|TLS|SSL|UNABLE_TO_VERIFY/, 'tls'],
  [/^(?:Z_|ERR__ERROR_|HPE_|HTTPParserError|UND_ERR_HEADERS_OVERFLOW)/, 'bad-response'],
];

/** Replies that the HTTP parser has no setting to accept, by the words of its error. */
const UNREAD_REPLIES: readonly (readonly [RegExp, Reason, string])[] = [
  [/Invalid EOF state/, 'connection', 'the connection closed in the middle of the response'],
  [/^bad response$/, 'bad-response', 'it begins with a "100 Continue" that was not asked for'],
  [/expected CR/i, 'bad-response', 'its lines end in a bare LF, where HTTP needs CR LF'],
  [/whitespace after header/, 'bad-response', 'a header is folded over several lines'],
  [/Headers Overflow/, 'bad-response', 'its headers are over 64 KiB'],
];

/** Names the reason behind anything that a fetcher throws. */
export function explainFailure(error: unknown): Explanation {
  if (error instanceof FetchFailure) return { reason: error.reason, detail: error.message };
  if (!(error instanceof Error)) return { reason: 'connection', detail: String(error) };
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  if (inner instanceof Error) return explainFailure(inner);
  const unread = UNREAD_REPLIES.find(([pattern]) => pattern.test(error.message));
  if (unread) return { reason: unread[1], detail: unread[2] };
  const code = (error as NodeJS.ErrnoException).code ?? error.name;
  const reason = REASON_BY_CODE.find(([pattern]) => pattern.test(code))?.[1] ?? 'connection';
  return { reason, detail: error.message.split('\n', 1)[0] };
}
