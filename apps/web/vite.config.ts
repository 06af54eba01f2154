import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that a proxy can serve the page under any path.
  base: './',
  build: {
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { '/api': 'http://localhost:9998' } },
});
