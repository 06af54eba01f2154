import type { FastifyInstance } from 'fastify';
import { mcpRoute } from '../mcp/route.js';
import type { Services } from '../services.js';
import { webPage } from '../web-page.js';
import { crawlRoutes } from './crawls.js';
import { fileRoutes } from './files.js';
import { jobRoutes } from './jobs.js';
import { describeApi } from './openapi.js';
import { sessionRoutes } from './session.js';
import { audioRoute } from './sounds.js';

/** All that a server has beyond Tika's routes. */
export async function addCorpusRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await describeApi(app);
  mcpRoute(app, services);
  await app.register((api: FastifyInstance) => apiRoutes(api, services), { prefix: '/api' });
  await app.register(webPage);
}

async function apiRoutes(api: FastifyInstance, services: Services): Promise<void> {
  // The schemas only describe: options are checked as the command line checks them.
  api.setValidatorCompiler(() => () => true);
  for (const routes of [fileRoutes, jobRoutes, crawlRoutes, audioRoute, sessionRoutes]) {
    await api.register(async (scope: FastifyInstance) => routes(scope, services));
  }
}
