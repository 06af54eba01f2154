import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';
import { type LoopbackServer, serve } from './server.js';

/** A string is a page of HTML. */
export type Route = string | RequestListener;

/** By path and query. The object is read at each request, so a test may change it. */
export type Routes = Record<string, Route | undefined> | ((url: URL) => Route | undefined);

export interface Site extends LoopbackServer {
  /** The requests so far, without those for robots.txt. */
  pages(): string[];
}

/** A loopback site that lasts until the running test ends. What it has no route for is 404. */
export async function serveSite(routes: Routes, host?: string): Promise<Site> {
  const server = await serve((request, response) => {
    const path = request.url ?? '/';
    const route =
      typeof routes === 'function' ? routes(new URL(path, server.origin)) : routes[path];
    const listener = typeof route === 'string' ? reply(200, route) : (route ?? reply(404));
    listener(request, response);
  }, host);
  onTestFinished(server.close);
  return { ...server, pages: () => server.requests.filter((path) => path !== '/robots.txt') };
}

export function reply(
  status: number,
  body: string | Uint8Array = '',
  headers: OutgoingHttpHeaders = {},
): RequestListener {
  return (_, response) =>
    void response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
}

export function redirect(location: string, status = 302): RequestListener {
  return reply(status, '', { location });
}

/** Answers with each route in turn, and with the last from then on. */
export function inTurn(...routes: Route[]): RequestListener {
  return (request, response) => {
    const route = routes.length > 1 ? (routes.shift() as Route) : routes[0];
    (typeof route === 'string' ? reply(200, route) : route)(request, response);
  };
}

export function linksTo(...addresses: string[]): string {
  return addresses.map((address) => `<a href="${address}">link</a>`).join(' ');
}
