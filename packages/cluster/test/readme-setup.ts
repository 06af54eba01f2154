import { fileURLToPath } from 'node:url';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { serveFolder } from '@weblode/test-support/server';
import { afterAll, beforeEach, vi } from 'vitest';

const site = await serveFolder(fileURLToPath(new URL('../../../examples/site', import.meta.url)));
vi.stubEnv('EXAMPLE_ORIGIN', site.origin);
afterAll(site.close);

const postgres = needsPostgres() ? usePostgres() : null;
beforeEach(async ({ skip }) => {
  if (!postgres) skip();
  vi.stubEnv('EXAMPLE_DATABASE', await postgres.createDatabase());
});
