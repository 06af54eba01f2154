import { request } from 'node:http';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serve } from '@weblode/test-support/server';
import { serveSite } from '@weblode/test-support/site';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CHROMIUM,
  download,
  enter,
  follow,
  press,
  serveCorpus,
  textOf,
  visit,
  withBrowser,
} from './browser.js';

async function serveEmpty(options) {
  const server = await serveCorpus(temporaryFolder(), options);
  onTestFinished(server.close);
  return server;
}

/** Serves it under a path and another host name, and drops headers with underscores, as nginx does. */
async function behindProxy(server) {
  const proxy = await serve((asked, response) => {
    const [, path] = /^\/tools\/weblode(\/.*)/.exec(asked.url) ?? [];
    if (!path) return void response.writeHead(404).end();
    const kept = Object.entries(asked.headers).filter(([name]) => !/_|^host$/.test(name));
    const passed = request(
      server.url + path,
      { method: asked.method, headers: Object.fromEntries(kept) },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed.on('error', () => response.destroy()));
  });
  onTestFinished(proxy.close);
  return { url: `${proxy.origin}/tools/weblode` };
}

describe.skipIf(!CHROMIUM)('the web page and its server', () => {
  const open = withBrowser();

  test('behind a proxy, a token signs in to the view that was asked for, until signing out', async () => {
    const page = await open(
      await behindProxy(await serveEmpty({ token: 'sesame', allowPrivate: true })),
      '#/crawl',
    );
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

    await visit(page, 'Crawl');
    await enter(page.getByLabel('Start at'), (await serveSite({ '/': '<p>Tide tables' })).origin);
    await textOf(page.getByLabel('This crawl').getByRole('status')).toBe('finished');
    await visit(page, 'Files');
    await page
      .getByLabel('Choose files')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Tide tables') });
    await press(page, 'Add to corpus');
    await textOf(page.getByLabel('Activity')).toContain('Added 1 file.');
    await visit(page, 'Duplicates');
    await textOf(page.getByRole('table')).toContain('The texts are the same.');
    expect(await download(page, page.getByRole('button', { name: 'CSV' }))).toContain(
      'upload:a.txt',
    );

    await press(page, 'Sign out');
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  });

  test('an empty corpus leads to a crawl, and a stopped server is reported', async () => {
    const server = await serveEmpty();
    const page = await open(server, '');
    await follow(page, 'Crawl a site');
    await enter(page.getByLabel('Start at'), (await serveSite({})).origin);
    await textOf(page.getByRole('alert')).toContain('not allowed to reach');
    await textOf(page.getByRole('main')).not.toContain('--');
    await server.close();
    await follow(page, 'Patterns');
    await textOf(page.getByRole('alert')).toContain('The server does not answer');
  });
});
