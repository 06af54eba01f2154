import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };
import { PAGE_POLICY } from '../web-page.js';
import answers from './answers.json' with { type: 'json' };

interface Outline {
  components: object;
  paths: Record<string, Record<string, { tags: string[]; responses: object; requestBody: object }>>;
}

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
    transformObject: (made) => withBodies('openapiObject' in made ? made.openapiObject : {}),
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

/** Adds what no route declares: the files that are sent, and the answers. */
function withBodies<Document extends object>(document: Document): Document {
  const { paths, components } = document as Outline;
  Object.assign(components, { schemas: answers.schemas });
  for (const [route, schema] of Object.entries(answers.routes)) {
    const [method, path] = route.split(' ');
    const operation = paths[`/api${path.replace(':id', '{id}')}`][method.toLowerCase()];
    operation.responses = {
      '2XX': answerOf('The answer', schema),
      default: answerOf('What went wrong', { $ref: '#/components/schemas/ErrorBody' }),
    };
    if (operation.tags.includes('Files')) operation.requestBody = FILE_BODY;
  }
  return document;
}

function answerOf(description: string, schema: object): object {
  return { description, content: { 'application/json': { schema } } };
}
