import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { readmeExamples, readmeIn } from './readme-examples.js';

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/**
 * Tests run much code for a short while on busy cores, where V8's usual effort does not pay back.
 * The programs that they start do not inherit these.
 */
const WORKER_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
  '--no-turbo-inlining',
];

/** Tests import sibling packages from source, and run the README's examples too. */
export function tests(overrides: ViteUserConfig = {}): ViteUserConfig {
  const shared = defineConfig({
    plugins: [readmeExamples()],
    ssr: { resolve: { conditions: ['@weblode/source', 'node'] } },
    test: {
      include: overrides.test?.include ? [] : ['{src,test}/**/*.test.{ts,tsx}', ...readmeIn('.')],
      globalSetup: [beside('./build-first.ts')],
      setupFiles: [beside('./each-file.ts')],
      execArgv: WORKER_FLAGS,
      // Only a guard against hangs: no test measures speed.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  });
  return mergeConfig(shared, overrides);
}
