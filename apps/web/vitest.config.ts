import { tests } from '../../tools/config/vitest.js';

export default tests({
  test: { globalSetup: ['test/start-browser.ts'] },
});
