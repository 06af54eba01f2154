import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, enter, follow, press, serveCorpus, textOf, withBrowser } from './browser.js';

async function serveEmpty(options) {
  const server = await serveCorpus(temporaryFolder(), options);
  onTestFinished(server.close);
  return server;
}

describe.skipIf(!CHROMIUM)('the web page and its server', () => {
  const open = withBrowser();

  test('a token signs in to the view that was asked for, until signing out', async () => {
    const page = await open(await serveEmpty({ token: 'sesame' }), '#/crawl');
    const heading = page.getByRole('heading', { level: 1 });
    await enter(page.getByLabel('Token'), 'barley');
    await textOf(page.getByRole('alert')).toContain('not the token');
    await enter(page.getByLabel('Token'), 'sesame');
    await textOf(page.getByRole('main')).toContain('No crawls yet');
    expect(page.url()).not.toContain('sesame');

    await page.context().clearCookies();
    await follow(page, 'Search');
    await enter(page.getByLabel('Token'), 'sesame');
    await page.getByText('No documents yet').waitFor();
    await page.reload();
    await textOf(heading).toBe('Search');

    await press(page, 'Sign out');
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  });

  test('an empty corpus leads to a crawl, and a stopped server is reported', async () => {
    const server = await serveEmpty();
    const page = await open(server, '');
    await follow(page, 'Crawl a site');
    await textOf(page.getByRole('main')).toContain('No crawls yet');
    await server.close();
    await follow(page, 'Patterns');
    await textOf(page.getByRole('alert')).toContain('The server does not answer');
  });
});
