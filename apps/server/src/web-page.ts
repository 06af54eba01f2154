import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Nothing from outside, and no script or style that is written into the page. */
export const PAGE_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built page at `/`. It holds no data, and must load before anyone can sign in. */
export async function webPage(scope: FastifyInstance): Promise<void> {
  const root = join(dirname(createRequire(import.meta.url).resolve('#corpus-process')), 'web');
  scope.addHook('onRoute', (route): void => {
    route.config = { ...route.config, public: true };
  });
  if (!existsSync(root)) {
    scope.get('/', (_, reply) => reply.redirect('api/docs'));
    return;
  }
  scope.addHook('onRequest', async ({ url }, reply): Promise<void> => {
    // The name of an asset holds a hash of its content.
    const caching = url.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    reply.headers({ 'content-security-policy': PAGE_POLICY, 'cache-control': caching });
  });
  // A route for each file that is there now, so that no request is ever turned into a path.
  await scope.register(files, { root, wildcard: false, cacheControl: false });
}
