import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.js';
import { crawlRoutes } from './crawls.js';
import { fileRoutes } from './files.js';
import { jobRoutes } from './jobs.js';
import { sessionRoutes } from './session.js';
import { audioRoute } from './sounds.js';

export async function apiRoutes(api: FastifyInstance, services: Services): Promise<void> {
  // The schemas only describe: options are checked as the command line checks them.
  api.setValidatorCompiler(() => () => true);
  for (const routes of [fileRoutes, jobRoutes, crawlRoutes, audioRoute, sessionRoutes]) {
    await api.register(async (scope: FastifyInstance) => routes(scope, services));
  }
}
