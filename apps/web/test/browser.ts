import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { startServer } from '@weblode/server';
import { LIGHTEST_CHROMIUM, needs } from '@weblode/test-support/programs';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const CHROMIUM = needs(...LIGHTEST_CHROMIUM);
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
 * Gives the function that opens a page in the shared Chromium. A test fails if
 * its page throws, breaks its Content-Security-Policy or asks anything of another server.
 */
export function withBrowser() {
  const suite = {};
  beforeAll(async () => {
    suite.browser = await chromium.connect(inject('browser'));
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

export function visit(page, view) {
  return follow(page.getByLabel('Views'), view);
}

/** The text of the file that a button saves. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return text(await file.createReadStream());
}

/** Drags files and folders from the disk, which the page then reads from there. */
export async function drop(page, files) {
  await page.getByText('Drop files here').waitFor();
  const session = await page.context().newCDPSession(page);
  const at = { x: 600, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...at });
}

/** Holds back the page's requests to a route, until the function that it returns is called. */
export async function hold(page, path) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(
    (url) => url.pathname.endsWith(`/api/${path}`),
    (route) => released.then(() => route.continue()).catch(() => {}),
  );
  return release;
}

/** Calls the API as another program would. */
export async function call(server, route, body) {
  const [method, path] = route.split(' ');
  const headers = body && { 'content-type': 'application/json' };
  const sent = typeof body === 'string' ? { body } : { body: JSON.stringify(body), headers };
  const response = await fetch(`${server.url}/api${path}`, { method, ...sent });
  expect(response.ok, route).toBe(true);
  return response.json();
}
