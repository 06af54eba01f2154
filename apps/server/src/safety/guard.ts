import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';
import { isLoopback, type Settings } from '../settings.js';
import type { Credentials } from './credentials.js';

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

/**
 * Keeps web sites from driving the server through a visitor's browser.
 *
 * A site that points its own name at 127.0.0.1 (DNS rebinding) is caught by Host. That check is
 * left out where other names are expected, and such a site gains nothing: with a token, which it
 * lacks, and without a corpus. Every other request of a site is caught by Origin or Sec-Fetch-Site.
 *
 * @throws {ServerError} `forbidden`
 */
function assertOwnSite(request: FastifyRequest, { token, tikaOnly }: Settings): void {
  const { host = 'localhost' } = request.headers;
  if (token === undefined && !tikaOnly && !isLoopback(host.replace(/:\d*$/, ''))) {
    throw new ServerError(
      'forbidden',
      'This server answers only to localhost. Start it with --token or --tika-only to use another name.',
    );
  }
  if (!isFromOwnPage(request) && !isVisit(request)) {
    throw new ServerError('forbidden', 'Pages of other sites may not use this server.');
  }
}

/** A program, which sends neither header, counts as our own. */
function isFromOwnPage({ headers }: FastifyRequest): boolean {
  const { host, origin, 'sec-fetch-site': site = 'none' } = headers;
  // The browser's own word still holds behind a proxy that rewrites Host.
  if (site !== 'none') return site === 'same-origin';
  return origin === undefined || hostOf(origin) === host?.toLowerCase();
}

/** Anyone may link to the web page. */
function isVisit({ method, headers, routeOptions }: FastifyRequest): boolean {
  return method === 'GET' && headers['sec-fetch-dest'] === 'document' && isPublic(routeOptions);
}

function isPublic({ config }: FastifyRequest['routeOptions']): boolean {
  return config?.public === true;
}

function hostOf(origin: string): string | null {
  return URL.canParse(origin) ? new URL(origin).host : null;
}
