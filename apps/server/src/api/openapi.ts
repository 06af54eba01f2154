import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import manifest from '../../package.json' with { type: 'json' };
import { PAGE_POLICY } from '../web-page.js';

const FILE = { type: 'string', format: 'binary' };

/** Uploads are streamed and so have no schema to check, but readers need one. */
const FILE_BODY = {
  content: {
    'application/octet-stream': { schema: FILE },
    'multipart/form-data': { schema: { type: 'object', properties: { file: FILE } } },
  },
};

/** Describes the routes that are declared after it and have a tag. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Weblode', description: manifest.description, version: manifest.version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }, {}],
    },
    hideUntagged: true,
    transform: jsonSchemaTransform,
    transformObject: (document) => withFileBodies(jsonSchemaTransformObject(document)),
  });
  await app.register(async (scope: FastifyInstance): Promise<void> => {
    scope.addHook('onRoute', (route): void => {
      route.config = { ...route.config, public: true };
    });
    scope.addHook('onRequest', async (_, reply): Promise<void> => {
      reply.header('content-security-policy', `${PAGE_POLICY}; style-src 'self' 'unsafe-inline'`);
    });
    scope.get('/api/openapi.json', async () => app.swagger());
    await scope.register(swaggerUi, {
      routePrefix: '/api/docs',
      uiConfig: { layout: 'BaseLayout' },
      theme: { title: 'Weblode API' },
    });
  });
}

function withFileBodies<Document extends object>(document: Document): Document {
  const { paths } = document as { paths: Record<string, { post?: { tags?: string[] } }> };
  for (const { post } of Object.values(paths)) {
    if (post?.tags?.includes('Files')) Object.assign(post, { requestBody: FILE_BODY });
  }
  return document;
}
