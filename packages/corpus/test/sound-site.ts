import { serve } from '@weblode/test-support/server';
import { onTestFinished } from 'vitest';
import { crawlInto } from '../src/crawl/index.js';
import { newCorpus } from './corpus.js';

/** Serves a body, or `{ status, headers, body }`, for each path until the test ends. */
export async function siteOf(routes) {
  const server = await serve((request, response) => {
    const route = routes[request.url] ?? { status: 404 };
    const isBody = typeof route === 'string' || route instanceof Uint8Array;
    const { status = 200, headers = {}, body = '' } = isBody ? { body: route } : route;
    response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body);
  });
  onTestFinished(() => server.close());
  return server;
}

export async function crawled(routes, { location, ...options } = {}) {
  const site = await siteOf(routes);
  const corpus = await newCorpus(location);
  await crawlInto(corpus, [`${site.origin}/`], options);
  return { ...site, corpus };
}

export function pageOf(...urls) {
  return `<!doctype html><title>Links</title>${urls.map((url) => `<p><a href="${url}">link</a>`).join('')}`;
}

export const redirectTo = (location) => ({ status: 302, headers: { location } });
