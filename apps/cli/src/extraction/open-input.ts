import { DEFAULT_LIMITS, ExtractError, type Input } from '@weblode/extractors';
import { type NamedInput, WEB_ADDRESS } from './inputs.js';

export interface OpenedInput {
  readonly content: Input;
  readonly name?: string;
  readonly type?: string;
  /** Lets go of a stream that was not read to its end. */
  close(): void;
}

/** `timeout` bounds the wait for a server's answer. The extractor times the reading of its body. */
export async function openInput(
  { source }: NamedInput,
  signal: AbortSignal,
  timeout = DEFAULT_LIMITS.timeout,
): Promise<OpenedInput> {
  if (source === '-') return { content: process.stdin, close: () => process.stdin.destroy() };
  if (!WEB_ADDRESS.test(source)) return { content: source, close: (): void => {} };
  const request = new AbortController();
  const late = new ExtractError(
    'limit-exceeded',
    `No answer came in ${timeout} ms. Raise --timeout.`,
  );
  const timer = setTimeout(() => request.abort(late), Math.min(timeout, 2 ** 31 - 1));
  try {
    const opened = await download(source, AbortSignal.any([signal, request.signal]));
    return { ...opened, close: () => request.abort() };
  } catch (error) {
    request.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function download(address: string, signal: AbortSignal): Promise<Omit<OpenedInput, 'close'>> {
  const headers = { 'user-agent': 'weblode' };
  const response = await fetch(address, { headers, signal }).catch((error: Error) => {
    signal.throwIfAborted();
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    const reason = cause?.message || cause?.code || error.message;
    throw new ExtractError('unreadable', `It cannot be fetched: ${reason}.`);
  });
  if (!response.ok) {
    const status = `${response.status} ${response.statusText}`.trim();
    throw new ExtractError('unreadable', `The server answered ${status}.`);
  }
  const disposition = response.headers.get('content-disposition') ?? '';
  return {
    content: response.body ?? new Uint8Array(),
    name: /filename="?([^";]+)/i.exec(disposition)?.[1] ?? response.url,
    type: response.headers.get('content-type') ?? undefined,
  };
}
