import type { Explanation, Reason } from '../frontier/outcome.js';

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
