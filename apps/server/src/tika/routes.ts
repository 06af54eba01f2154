import { supportedTypes } from '@weblode/extractors';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { takeRawBodies } from '../uploads/uploads.js';
import { answer, HTML, JSON_TYPE, negotiate, sendTikaFailure, TEXT } from './answer.js';
import { contentRoutes } from './file-routes.js';
import { receiveJob } from './job.js';
import * as catalogue from './reading/catalogue.js';
import { escapeXml } from './reading/metadata.js';
import { readMetadata } from './reading/read.js';
import { unpackRoutes } from './unpack-routes.js';

const GREETING = `This is Tika Server (${catalogue.TIKA_VERSION}). Please PUT\n`;
const PLAIN_TEXT = { mime: TEXT, type: `${TEXT}; charset=utf-8` };

/** The interface of tika-server 3. */
export async function tikaRoutes(app: FastifyInstance, services: Services): Promise<void> {
  takeRawBodies(app);
  app.setErrorHandler(sendTikaFailure);
  // Haystack's default URL ends in /tika, and its client adds each route's path to that.
  for (const prefix of ['', '/tika']) {
    const routes = async (scope: FastifyInstance): Promise<void> => {
      contentRoutes(scope, services);
      unpackRoutes(scope, services);
      detectionRoutes(scope, services);
      catalogueRoutes(scope);
    };
    await app.register(routes, { prefix });
  }
  // Tika's Helm chart probes the root.
  if (services.settings.tikaOnly) app.get('/', (_, reply) => answer(reply, TEXT, GREETING));
}

function detectionRoutes(app: FastifyInstance, services: Services): void {
  app.put('/detect/stream', async (_, reply) => {
    const { pool, content, options } = await receiveJob(services, reply);
    const { name, type, limits, signal } = options;
    const { mime } = await pool.detect(content, { name, type, limits, signal, language: false });
    return answer(reply, TEXT, mime);
  });

  for (const [path, forced] of Object.entries({ stream: {}, string: PLAIN_TEXT })) {
    const handler = async (_: unknown, reply: FastifyReply): Promise<FastifyReply> => {
      const job = await receiveJob(services, reply);
      const { metadata } = await readMetadata({ ...job, options: { ...job.options, ...forced } });
      return answer(reply, TEXT, String(metadata.language ?? ''));
    };
    app.route({ method: ['PUT', 'POST'], url: `/language/${path}`, handler });
  }

  app.route({
    method: ['PUT', 'POST'],
    url: '/translate/*',
    handler: (_, reply) => answer(reply.code(501), TEXT, 'Weblode does not translate.'),
  });
}

function catalogueRoutes(app: FastifyInstance): void {
  const { listParsers, listDetectors, outlineOf } = catalogue;
  const trees = {
    '/parsers': () => listParsers(false),
    '/parsers/details': () => listParsers(true),
    '/detectors': listDetectors,
  };
  app.get('/tika', (_, reply) => answer(reply, TEXT, GREETING));
  app.get('/version', (_, reply) => answer(reply, TEXT, catalogue.TIKA_VERSION));
  app.get('/mime-types', (_, reply) =>
    sendList(reply, catalogue.listMimeTypes(), catalogue.outlineOfMimeTypes()),
  );
  app.get<{ Params: { '*': string } }>('/mime-types/*', ({ params }, reply) => {
    const name = params['*'].toLowerCase();
    const types = supportedTypes().filter(({ type, aliases }) => [type, ...aliases].includes(name));
    if (types.length === 0) throw new ServerError('not-found', `No parser reads ${name}.`);
    const [{ type }] = types;
    const details = { type, ...catalogue.listMimeTypes(types)[type] };
    return sendList(reply, details, catalogue.outlineOfMimeTypes(types));
  });
  for (const [path, treeOf] of Object.entries(trees)) {
    app.get(path, (_, reply) => sendList(reply, treeOf(), outlineOf(treeOf())));
  }
}

function sendList(reply: FastifyReply, data: object, outline: string[]): Promise<FastifyReply> {
  const type = negotiate(reply.request, [JSON_TYPE, TEXT, HTML]);
  if (type === JSON_TYPE) return answer(reply, type, JSON.stringify(data));
  const text = `${outline.join('\n')}\n`;
  if (type === TEXT) return answer(reply, type, text);
  const page = `<!doctype html>\n<html lang="en"><title>Weblode</title><pre>${escapeXml(text)}</pre></html>\n`;
  return answer(reply, type, page);
}
