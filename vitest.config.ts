import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// `npm test` runs every package's tests in one pool, so that no core waits for a package to end.
export default defineConfig({
  test: {
    projects: ['{packages,apps,tools}/*/vitest.config.ts'],
    // Many tests spend their time waiting for a server, a browser or a crawl's delay.
    maxWorkers: availableParallelism() + 2,
  },
});
