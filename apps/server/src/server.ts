import type { AddressInfo } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import type { FastifyInstance } from 'fastify';
import { createApp } from './app.js';
import { ServerError } from './errors.js';
import type { Services } from './services.js';
import { resolveSettings, type ServerOptions, type Settings } from './settings.js';

export interface Server extends AsyncDisposable {
  /** Such as `http://localhost:9998`, with the port that was really taken. */
  readonly url: string;
  /**
   * Takes no more requests, gives those under way `shutdownTimeout` to finish, and pauses the
   * crawls for the next server on this database to carry on.
   */
  close(): Promise<void>;
}

const IDLE_SWEEP_MS = 50;

/**
 * Serves Tika's routes, the REST API and the web page.
 *
 * @throws {ServerError} `invalid-option` or `cannot-listen`; and what `openCorpus` throws, except
 * that a missing database is no error.
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const settings = resolveSettings(options);
  const { app, services } = await createApp(settings);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= shutDown(app, services);
    return closing;
  };
  app.addHook('onRequest', async (): Promise<void> => {
    if (closing) throw new ServerError('busy', 'The server is shutting down.');
  });
  try {
    const jobs = settings.tikaOnly ? [] : await services.corpus.run('listCrawls', {});
    await app.ready();
    const url = await listen(app, settings);
    services.crawls.takeUp(jobs);
    return { url, close, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  const name = host.includes(':') ? `[${host}]` : host;
  const { level } = app.log;
  // The caller announces the address, and Fastify would log one for every interface before it.
  app.log.level = 'silent';
  try {
    await app.listen({ host, port });
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    const explained = `Cannot listen on ${name}:${port}: ${reason}. Choose another --port or --host.`;
    throw new ServerError('cannot-listen', explained, { cause });
  } finally {
    app.log.level = level;
  }
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

async function shutDown(app: FastifyInstance, services: Services): Promise<void> {
  const { settings, crawls, corpus, pool } = services;
  const sweep = setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), settings.shutdownTimeout);
  await Promise.all([crawls.close(), app.close()]);
  clearInterval(sweep);
  clearTimeout(deadline);
  await Promise.all([corpus.close(), pool.close()]);
}
