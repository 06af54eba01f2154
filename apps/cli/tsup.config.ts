import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { weblode: 'src/weblode.ts' },
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  clean: true,
});
