import type { FastifyInstance, FastifySchemaValidationError } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { categoryRoutes, duplicateRoutes, miningRoutes } from './analysis.js';
import { crawlRoutes } from './crawls.js';
import { documentRoutes } from './documents.js';
import { fileRoutes } from './files.js';
import { sessionRoutes } from './session.js';
import { soundRoutes } from './sounds.js';
import type { Api } from './typed.js';

const GROUPS = [
  fileRoutes,
  documentRoutes,
  crawlRoutes,
  miningRoutes,
  categoryRoutes,
  duplicateRoutes,
  soundRoutes,
  sessionRoutes,
];

export async function apiRoutes(api: FastifyInstance, services: Services): Promise<void> {
  api.setValidatorCompiler(validatorCompiler);
  // The compiler has checked the answers' types, so they are not checked again for each request.
  api.setSerializerCompiler(() => JSON.stringify);
  api.setSchemaErrorFormatter(explainInvalid);
  // Where every option has a default, no body is the same as an empty one.
  api.addHook('preValidation', async (request): Promise<void> => {
    request.body ??= {};
  });
  for (const routes of GROUPS) await api.register(async (scope: Api) => routes(scope, services));
}

function explainInvalid(faults: FastifySchemaValidationError[], place: string): ServerError {
  const explained = faults.map(({ instancePath, message }) => {
    const field = instancePath.slice(1).replaceAll('/', '.');
    return `${field || place}: ${message}`;
  });
  return new ServerError('invalid-request', `${explained.slice(0, 5).join('; ')}.`);
}
