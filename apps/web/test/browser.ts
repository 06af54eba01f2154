import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '@weblode/server';
import { needs } from '@weblode/test-support/programs';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const CHROMIUM = needs('chromium', 'chromium-browser', 'google-chrome');
export const SAMPLE_SITE = fileURLToPath(new URL('../../../examples/site', import.meta.url));

/** Only a guard against hangs. */
const PATIENCE_MS = 60_000;

/** Serves the built page, and the database `weblode.db` in a folder. */
export function serveCorpus(folder, options) {
  return startServer({
    port: 0,
    database: join(folder, 'weblode.db'),
    shutdownTimeout: 0,
    ...options,
  });
}

/**
 * Keeps one Chromium for a suite, and gives the function that opens a page in it. A test fails if
 * its page throws, breaks its Content-Security-Policy or asks anything of another server.
 */
export function withBrowser() {
  const suite = {};
  beforeAll(async () => {
    suite.browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(() => suite.browser?.close());

  return async (server, fragment, options = {}) => {
    const page = await suite.browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    await page.route(
      (url) => url.origin !== new URL(server.url).origin,
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${server.url}/${fragment}`);
    return page;
  };
}

/** `expect`, tried again until it holds. */
export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** The same for the texts of some elements, with a line break between each. */
export function textOf(locator) {
  return eventually(async () => (await locator.allInnerTexts()).join('\n'));
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function follow(scope, name) {
  return scope.getByRole('link', { name, exact: true }).click();
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}
