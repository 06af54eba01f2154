import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { weblode: 'src/weblode.ts' },
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  // Every command formats numbers, and --help loads no package that it can do without.
  noExternal: ['@weblode/reports/numbers'],
  clean: true,
});
