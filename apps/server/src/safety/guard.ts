import type { FastifyInstance } from 'fastify';
import { ServerError } from '../errors.js';
import type { Settings } from '../settings.js';
import { type Credentials, isPublic } from './credentials.js';
import { assertOwnSite } from './site-guard.js';

/** What a route answers is made from untrusted files: no browser may run, embed or keep it. */
const HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

/** Checks every request before its body is read. */
export function guard(app: FastifyInstance, settings: Settings, credentials: Credentials): void {
  app.addHook('onRequest', async (request, reply): Promise<void> => {
    reply.headers(HEADERS);
    assertOwnSite(request, settings);
    if (isPublic(request.routeOptions) || credentials.admit(request)) return;
    throw new ServerError('unauthorized', 'Send the token as "Authorization: Bearer TOKEN".');
  });
}
