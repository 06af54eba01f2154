import { findProgram, LIGHTEST_CHROMIUM } from '@weblode/test-support/programs';
import { chromium } from 'playwright-core';

/** One Chromium for all the test files. */
export async function setup({ provide }) {
  const executablePath = findProgram(...LIGHTEST_CHROMIUM);
  const options = { executablePath, host: '127.0.0.1', args: ['--disable-gpu'] };
  const server = executablePath && (await chromium.launchServer(options));
  provide('browser', server?.wsEndpoint());
  return () => server?.close();
}
