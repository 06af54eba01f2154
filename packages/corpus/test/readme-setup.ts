import { fileURLToPath } from 'node:url';
import { serveFolder } from '@weblode/test-support/server';
import { afterAll, vi } from 'vitest';

const site = await serveFolder(fileURLToPath(new URL('../../../examples/site', import.meta.url)));
vi.stubEnv('EXAMPLE_ORIGIN', site.origin);
afterAll(site.close);
