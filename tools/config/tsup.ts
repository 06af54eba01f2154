import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

type Exports = Record<string, string | { '@weblode/source': string }>;

/**
 * Builds every entry that the package's `exports` names, plus private ones such as workers.
 * Declarations are made for all packages at once, by `pnpm types`.
 */
export function library(privateEntries: Record<string, string> = {}, overrides: Options = {}) {
  return defineConfig({
    entry: { ...readPublicEntries(), ...privateEntries },
    format: ['esm', 'cjs'],
    target: 'node20',
    // Entries share chunks, so that `instanceof` holds across subpaths and lazy imports stay lazy.
    splitting: true,
    shims: true,
    removeNodeProtocol: false,
    clean: true,
    // Otherwise a literal with \p{…} becomes a call of `new RegExp`, which runs at each use.
    esbuildOptions(options): void {
      options.supported = { 'regexp-unicode-property-escapes': true };
    },
    ...overrides,
  });
}

function readPublicEntries(): Record<string, string> {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Exports };
  const entries: Record<string, string> = {};
  for (const [subpath, target] of Object.entries(exports)) {
    if (typeof target === 'string') continue;
    entries[subpath === '.' ? 'index' : subpath.slice(2).replace('/', '-')] =
      target['@weblode/source'];
  }
  return entries;
}
