import { required, text } from '@weblode/corpus/jobs';
import type { FastifyInstance } from 'fastify';
import { ServerError } from '../errors.js';
import { mcpRoute } from '../mcp/route.js';
import type { Services } from '../services.js';
import { webPage } from '../web-page.js';
import { crawlRoutes } from './crawls.js';
import { fileRoutes } from './files.js';
import { jobRoutes } from './jobs.js';
import { describeApi } from './openapi.js';
import { routesOf } from './route.js';
import { audioRoute } from './sounds.js';

const SESSION = { isPublic: true, summary: 'See whether a token is needed' };
const SIGN_OUT = { isPublic: true, summary: 'End the session, so that its cookie reads nothing' };
const SIGN_IN = {
  isPublic: true,
  summary: 'Trade the token for a cookie, which lasts until sign-out or until the server stops',
  options: { token: required(text('SECRET', 'The token that the server was given')) },
};

/** All that a server has beyond Tika's routes. */
export async function addCorpusRoutes(app: FastifyInstance, services: Services): Promise<void> {
  await describeApi(app);
  mcpRoute(app, services);
  for (const routes of [fileRoutes, jobRoutes, crawlRoutes, audioRoute, sessionRoutes]) {
    await app.register(async (api: FastifyInstance) => routes(api, services), { prefix: '/api' });
  }
  await app.register(webPage);
}

function sessionRoutes(api: FastifyInstance, { credentials, settings }: Services): void {
  const route = routesOf(api, 'Server');
  const tokenRequired = settings.token !== undefined;

  route('GET /session', SESSION, async (_, { request }) => ({
    tokenRequired,
    signedIn: credentials.admit(request),
  }));

  route('POST /session', SIGN_IN, async ({ token }, reply) => {
    if (!credentials.accept(token)) {
      throw new ServerError('unauthorized', 'That is not the token that the server was given.');
    }
    reply.header('set-cookie', credentials.signIn(reply.request));
    return { tokenRequired, signedIn: true };
  });

  route('DELETE /session', SIGN_OUT, async (_, reply) => {
    reply.header('set-cookie', credentials.signOut(reply.request));
    return { tokenRequired, signedIn: !tokenRequired };
  });
}
