import { stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { OpenUrlOptions } from '@weblode/crawler';
import { DEFAULT_LIMITS, ExtractError, type Input } from '@weblode/extractors';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';

/** One thing to read: a file, a URL or standard input. */
export interface NamedInput {
  /** As the user would write it, less any password. */
  readonly source: string;
  /** If it is a URL: as it was given, and so never to be shown. */
  readonly address?: string;
  /** A relative path to file its result under. */
  readonly name: string;
  /** Whether it was found in a folder, and not named by the user. */
  readonly isFound?: boolean;
  /** In bytes, if it is a file. */
  readonly size?: number;
}

/** Disposing of it lets go of a stream that was not read to its end. */
interface OpenedInput extends Disposable {
  readonly content: Input;
  readonly name?: string;
  readonly type?: string;
}

const WEB_ADDRESS = /^https?:\/\//i;

/** Expands folders. What does not exist is listed too, and fails when it is read. */
export async function listInputs(operands: string[], context: Context): Promise<NamedInput[]> {
  if (operands.indexOf('-') !== operands.lastIndexOf('-')) {
    throw new UsageError('Standard input can be read only once: give "-" once.');
  }
  const lists: NamedInput[][] = [];
  for (const operand of operands) lists.push(await expand(operand, context));
  return lists.flat();
}

async function expand(operand: string, context: Context): Promise<NamedInput[]> {
  if (operand === '-') return [{ source: operand, name: 'stdin' }];
  if (WEB_ADDRESS.test(operand)) {
    const source = (await import('@weblode/crawler')).withoutPassword(operand);
    if (!URL.canParse(operand)) throw new UsageError(`${source} is not a valid URL.`);
    return [{ source, address: operand, name: nameOfAddress(operand) }];
  }
  const source = operand.startsWith('file://') ? fileURLToPath(operand) : operand;
  const stats = await stat(source).catch(() => null);
  if (!stats?.isDirectory()) return [{ source, name: basename(source), size: stats?.size }];
  const { listFiles } = await import('@weblode/corpus/files');
  const { files } = await listFiles([source], {
    signal: context.signal,
    onUnreadable: (path, reason, named) => context[named ? 'fail' : 'warn'](`${path}: ${reason}`),
  });
  if (files.length === 0) context.warn(`${source}: The folder holds no files.`);
  const { length } = join(resolve(source), sep);
  const folder = join(source, '_').slice(0, -1);
  return files.map(({ path, size }) => {
    const name = path.slice(length);
    return { source: folder + name, name, size, isFound: true };
  });
}

function nameOfAddress(address: string): string {
  const { hostname, pathname } = new URL(address);
  return (basename(pathname) || hostname).replace(/[^\w.%-]/g, '_').slice(0, 200);
}

/** Whether an input is an earlier run's result, met because its folder lies in one being read. */
export function isEarlierResult({ source, name, isFound }: NamedInput, folder: string): boolean {
  const path = resolve(source);
  const inputFolder = path.slice(0, -name.length);
  const outFolder = resolve(folder) + sep;
  return isFound === true && path.startsWith(outFolder) && outFolder.length > inputFolder.length;
}

/** `timeout` bounds the wait for a server's answer. The extractor times the reading of its body. */
export async function openInput(
  { source, address }: NamedInput,
  signal: AbortSignal,
  { timeout = DEFAULT_LIMITS.timeout, ...fetching }: OpenUrlOptions = {},
): Promise<OpenedInput> {
  if (source === '-')
    return { content: process.stdin, [Symbol.dispose]: () => process.stdin.destroy() };
  if (address === undefined) return { content: source, [Symbol.dispose](): void {} };
  const { fileNameOf, openUrl } = await import('@weblode/crawler');
  const wait = Math.min(timeout, 2 ** 31 - 1);
  const answer = await openUrl(address, { ...fetching, signal, timeout: wait });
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
  return { content: body, name: fileNameOf(headers) ?? url, type, [Symbol.dispose]: close };
}
