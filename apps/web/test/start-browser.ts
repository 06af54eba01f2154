import { findProgram } from '@weblode/test-support/programs';
import { chromium } from 'playwright-core';

export const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** One Chromium for all the test files. */
export async function setup({ provide }) {
  const executablePath = findProgram(...NAMES);
  const server =
    executablePath && (await chromium.launchServer({ executablePath, host: '127.0.0.1' }));
  provide('browser', server?.wsEndpoint());
  return () => server?.close();
}
