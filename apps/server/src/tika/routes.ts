import { supportedTypes } from '@weblode/extractors';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { takeRawBodies } from '../uploads/uploads.js';
import { answer, HTML, JSON_TYPE, negotiate, sendTikaFailure, TEXT } from './answer.js';
import { contentRoutes, detectionRoutes, unpackRoutes } from './file-routes.js';
import * as catalogue from './reading/catalogue.js';
import { escapeXml } from './reading/metadata.js';

const GREETING = `This is Tika Server (${catalogue.TIKA_VERSION}). Please PUT\n`;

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
