import type { Answers, ErrorBody, Page, Progress, Requests } from '@weblode/server/api';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { type Parameters, queryOf } from '../navigation/address.js';

export type { Answers, ErrorBody, Extraction, Page, Progress, Requests } from '@weblode/server/api';

export type Status = Answers['GET /status'];
export type DocumentSummary = ItemAt<'GET /documents'>;
export type DocumentDetail = Answers['GET /document'];
export type Crawl = Answers['POST /crawls'];
export type CrawlReport = Answers['GET /crawls/:id/report'];
export type MineReport = Answers['POST /mine'];
export type SoundReport = Answers['GET /sounds/report'];

/** A method and a path under `/api`. */
export type Route = keyof Answers;

type Given<Options> = { [Name in keyof Options]: Readonly<Options[Name]> };

/** A route's options, with the `id` in its path if it has one. */
export type Input<At extends Route> = (At extends keyof Requests ? Given<Requests[At]> : object) &
  (At extends `${string}/:id${string}` ? { id: string } : unknown);

/** One item of the list that a route gives. */
export type ItemAt<At extends Route> = Answers[At] extends Page<infer Item> ? Item : never;

export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;

  constructor({ code, message }: ErrorBody['error']) {
    super(message);
    this.code = code;
  }
}

export const UNREACHABLE = {
  code: 'no-answer',
  message: 'The server does not answer. Check that “weblode serve” is still running.',
};

interface Sending {
  /** Sent as the body, which moves the options to the query. */
  file?: Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

export function apiUrl(path: string, query: object = {}): string {
  return `api${path}${queryOf(query as Parameters)}`;
}

/** @throws {ApiError} With the server's code and message. */
export async function request<At extends Route>(
  at: At,
  input: Input<At>,
  sending?: Sending,
): Promise<Answers[At]> {
  return (await send(at, input, sending)).json();
}

/** Long work. EventSource cannot POST, so the events are read from the body. */
export async function analyse<At extends Route>(
  at: At,
  input: Input<At>,
  onProgress: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Answers[At]> {
  const response = await send(at, input, { signal, headers: { accept: 'text/event-stream' } });
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events?.read().catch(() => null);
    if (!next?.value) throw new ApiError(UNREACHABLE);
    const { event, data } = next.value;
    if (event === 'result') return JSON.parse(data);
    if (event === 'failure') throw new ApiError((JSON.parse(data) as ErrorBody).error);
    if (event === 'progress') onProgress(JSON.parse(data));
  }
}

/** The options are the body of a POST, and else the query. */
export async function send(
  at: string,
  input: object,
  { file, headers, signal }: Sending = {},
): Promise<Response> {
  const [method, path] = at.split(' ');
  const { id = '', ...others } = input as { id?: string };
  const options = path.includes(':id') ? others : input;
  const isJson = method === 'POST' && !file;
  const url = apiUrl(path.replace(':id', encodeURIComponent(id)), isJson ? {} : options);
  const response = await fetch(url, {
    method,
    signal,
    body: isJson ? JSON.stringify(options) : file,
    headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
  }).catch((error: unknown): never => {
    throw signal?.aborted ? error : new ApiError(UNREACHABLE);
  });
  if (!response.ok) throw await failureOf(response);
  return response;
}

/** A proxy in front of the server answers in its own words, which are not JSON. */
async function failureOf(response: Response): Promise<ApiError> {
  const body: Partial<ErrorBody> | null = await response.json().catch(() => null);
  const message = `The server answered with status ${response.status}.`;
  return new ApiError(body?.error?.message ? body.error : { code: 'http-error', message });
}
