import type { OpenUrlOptions } from '@weblode/crawler';
import { DEFAULT_LIMITS, ExtractError, type Input } from '@weblode/extractors';
import type { NamedInput } from './inputs.js';

export interface OpenedInput {
  readonly content: Input;
  readonly name?: string;
  readonly type?: string;
  /** Lets go of a stream that was not read to its end. */
  close(): void;
}

/** `timeout` bounds the wait for a server's answer. The extractor times the reading of its body. */
export async function openInput(
  { source, address }: NamedInput,
  signal: AbortSignal,
  { timeout = DEFAULT_LIMITS.timeout, ...fetching }: OpenUrlOptions = {},
): Promise<OpenedInput> {
  if (source === '-') return { content: process.stdin, close: () => process.stdin.destroy() };
  if (address === undefined) return { content: source, close: (): void => {} };
  const { fileNameOf, openUrl } = await import('@weblode/crawler');
  const answer = await openUrl(address, {
    ...fetching,
    signal,
    timeout: Math.min(timeout, 2 ** 31 - 1),
  });
  if ('reason' in answer) {
    const advice = answer.reason === 'private-address' ? ' Add --allow-private to reach it.' : '';
    throw answer.reason === 'timeout'
      ? new ExtractError('limit-exceeded', `No answer came in ${timeout} ms. Raise --timeout.`)
      : new ExtractError('unreadable', `It cannot be fetched: ${answer.detail}.${advice}`);
  }
  const { url, status, headers, body, close } = answer;
  if (status >= 300) {
    close();
    const { STATUS_CODES } = await import('node:http');
    const line = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
    throw new ExtractError('unreadable', `The server answered ${line}.`);
  }
  const [type] = [headers['content-type']].flat();
  return { content: body, name: fileNameOf(headers) ?? url, type, close };
}
