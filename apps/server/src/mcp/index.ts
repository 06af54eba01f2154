import type { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { RemoteCorpus } from '../corpus/remote-corpus.js';
import { resolveSettings, type ServerOptions } from '../settings.js';
import { createMcpServer } from './protocol.js';

export interface McpOptions extends Pick<ServerOptions, 'database' | 'allowPrivate' | 'plugins'> {
  /** Offers crawling too. */
  write?: boolean;
  /** Default: standard input and output. */
  input?: Readable;
  output?: Writable;
  signal?: AbortSignal;
}

/** Serves a corpus to an assistant, until its input ends or the signal stops it. */
export async function serveMcp(options: McpOptions = {}): Promise<void> {
  const { write, input = process.stdin, output = process.stdout, signal, ...settings } = options;
  const corpus = new RemoteCorpus(resolveSettings(settings));
  const answering = new Set<Promise<unknown>>();
  const server = createMcpServer(corpus, { write }, answering);
  signal?.addEventListener('abort', () => void server.close());
  try {
    await server.connect(new StdioServerTransport(input, output));
    await finished(input, { signal, writable: false });
    // A script may send its requests and close at once. Each answer is sent a turn after it is made.
    await Promise.all(answering);
    await setImmediate();
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await server.close();
    await corpus.close();
  }
}
