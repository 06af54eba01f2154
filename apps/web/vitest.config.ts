import { tests } from '../../tools/config/vitest.js';

// The README has no examples to run.
export default tests({
  test: { globalSetup: ['test/start-browser.ts'], exclude: ['README.md', '**/node_modules/**'] },
});
