import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { readmeExamples, readmeIn } from './readme-examples.js';

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Tests import sibling packages from source, and run the README's examples too. */
export function tests(overrides: ViteUserConfig = {}): ViteUserConfig {
  const shared = defineConfig({
    plugins: [readmeExamples()],
    ssr: { resolve: { conditions: ['@weblode/source', 'node'] } },
    test: {
      include: overrides.test?.include ? [] : ['{src,test}/**/*.test.{ts,tsx}', ...readmeIn('.')],
      globalSetup: [beside('./build-first.ts')],
      setupFiles: [beside('./each-file.ts')],
      // Only a guard against hangs: no test measures speed.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  });
  return mergeConfig(shared, overrides);
}
