import { findProgram } from '@weblode/test-support/programs';
import { chromium } from 'playwright-core';

export const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** One Chromium for all the test files. */
export async function setup({ provide }) {
  // The headless shell has no window to draw for each page, and so takes half the time.
  const executablePath = findProgram('chromium-headless-shell', ...NAMES);
  const options = { executablePath, host: '127.0.0.1', args: ['--disable-gpu'] };
  const server = executablePath && (await chromium.launchServer(options));
  provide('browser', server?.wsEndpoint());
  return () => server?.close();
}
