import type { FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';
import { isLoopback, type Settings } from '../settings.js';
import { isPublic } from './credentials.js';

/**
 * Keeps web sites from driving the server through a visitor's browser.
 *
 * A site that points its own name at 127.0.0.1 (DNS rebinding) is caught by Host. That check is
 * left out where other names are expected, and such a site gains nothing: with a token, which it
 * lacks, and without a corpus. Every other request of a site is caught by Origin or Sec-Fetch-Site.
 *
 * @throws {ServerError} `forbidden`
 */
export function assertOwnSite(request: FastifyRequest, { token, tikaOnly }: Settings): void {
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

function hostOf(origin: string): string | null {
  return URL.canParse(origin) ? new URL(origin).host : null;
}
