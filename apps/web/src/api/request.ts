import { type Parameters, queryOf } from '../navigation/address.js';
import type { ErrorBody } from './types.js';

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

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'DELETE';
  query?: Parameters;
  /** A file is sent as it is, and anything else as JSON. */
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

export function apiUrl(path: string, query: Parameters = {}): string {
  return `api/${path}${queryOf(query)}`;
}

/** @throws {ApiError} With the server's code and message. */
export async function request<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return (await send(path, options)).json();
}

export async function send(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, method = body ? 'POST' : 'GET', query, signal } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(apiUrl(path, query), {
    method,
    signal,
    body: isJson ? JSON.stringify(body) : body,
    headers: { ...(isJson && { 'content-type': 'application/json' }), ...options.headers },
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
