import type { AddressInfo } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import fastify, { type FastifyInstance, LogController } from 'fastify';
import { ServerError } from './errors.js';
import { refuseUnrouted, sendJsonFailure } from './http/failure.js';
import { monitoringRoutes, observe } from './monitoring.js';
import { guard } from './safety/guard.js';
import { createServices, type Services } from './services.js';
import { resolveSettings, type ServerOptions, type Settings } from './settings.js';
import { tikaRoutes } from './tika/routes.js';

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
const MAX_JSON_BYTES = 8 * 2 ** 20;
/** For a client to send all of its request. */
const MAX_SENDING_MS = 30 * 60_000;

/**
 * Serves Tika's routes, the REST API and the web page.
 *
 * @throws {ServerError} `invalid-option` or `cannot-listen`; and what `openCorpus` throws, except
 * that a missing database is no error.
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const settings = resolveSettings(options);
  const app = createApp(settings);
  const services = createServices(settings, app.log);
  await addRoutes(app, services);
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

function createApp({ log, logLevel }: Settings): FastifyInstance {
  return fastify({
    logger: log ? { level: logLevel, stream: log } : false,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_JSON_BYTES,
    requestTimeout: MAX_SENDING_MS,
    routerOptions: {
      ignoreTrailingSlash: true,
      ignoreDuplicateSlashes: true,
      maxParamLength: 1000,
    },
    frameworkErrors: sendJsonFailure,
    return503OnClosing: false,
  });
}

/** It starts no process and opens no port. */
async function addRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { settings, credentials } = services;
  const registry = observe(app, services);
  guard(app, settings, credentials);
  app.setErrorHandler(sendJsonFailure);
  app.setNotFoundHandler(refuseUnrouted);
  if (!settings.tikaOnly) {
    // Loaded only when wanted, so that a Tika server starts sooner and holds less.
    await (await import('./api/routes.js')).addCorpusRoutes(app, services);
  }
  await app.register((scope: FastifyInstance) => tikaRoutes(scope, services));
  monitoringRoutes(app, registry);
}
