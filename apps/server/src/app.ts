import { createExtractorPool } from '@weblode/extractors';
import fastify, { type FastifyInstance, LogController } from 'fastify';
import { Crawls } from './corpus/crawls.js';
import { RemoteCorpus } from './corpus/remote-corpus.js';
import { refuseUnrouted, sendJsonFailure } from './http/failure.js';
import { monitoringRoutes, observe } from './monitoring.js';
import { Credentials } from './safety/credentials.js';
import { guard } from './safety/guard.js';
import type { Services } from './services.js';
import type { Settings } from './settings.js';
import { tikaRoutes } from './tika/routes.js';
import { Uploads } from './uploads/uploads.js';

const MAX_JSON_BYTES = 8 * 2 ** 20;
/** For a client to send all of its request. */
const MAX_SENDING_MS = 30 * 60_000;

/** Puts the routes together. It starts no process and opens no port. */
export async function createApp(
  settings: Settings,
): Promise<{ app: FastifyInstance; services: Services }> {
  const app = fastify({
    logger: settings.log ? { level: settings.logLevel, stream: settings.log } : false,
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
  const corpus = new RemoteCorpus(settings);
  const services: Services = {
    settings,
    credentials: new Credentials(settings.token),
    pool: createExtractorPool({
      size: settings.parsers,
      isolate: 'all',
      plugins: settings.plugins,
    }),
    uploads: new Uploads(settings),
    corpus,
    crawls: new Crawls(corpus, app.log),
  };
  const registry = observe(app, services);
  guard(app, settings, services.credentials);
  app.setErrorHandler(sendJsonFailure);
  app.setNotFoundHandler(refuseUnrouted);
  if (!settings.tikaOnly) {
    // Loaded only when wanted, so that a Tika server starts sooner and holds less.
    await (await import('./api/routes.js')).addCorpusRoutes(app, services);
  }
  await app.register((scope: FastifyInstance) => tikaRoutes(scope, services));
  monitoringRoutes(app, registry);
  return { app, services };
}
