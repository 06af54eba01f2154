import { serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { createRenderer } from '../src/index.js';
import { app, browser, rendered } from './browser.js';

const FINE = app(`show('fine')`);

/** Ends one of this browser's processes, which it names itself. */
async function killWhenAsked(type) {
  const context = await browser.newContext({});
  const session = await context.browser().newBrowserCDPSession();
  await context.close();
  let hasKilled = false;
  return async (_, response) => {
    const { processInfo } = hasKilled
      ? { processInfo: [] }
      : await session.send('SystemInfo.getProcessInfo');
    hasKilled = true;
    for (const { id } of processInfo.filter((each) => each.type === type))
      process.kill(id, 'SIGKILL');
    response.end('fine');
  };
}

test('fails a page that hangs, and no other', async () => {
  let lateness = 0;
  const site = await serveSite({
    '/hangs': app(
      `const request = new XMLHttpRequest(); request.open('GET', '/hanging', false); request.send(); for (;;);`,
    ),
    '/hanging': (_, response) =>
      response.end('', () =>
        setTimeout(() => {
          lateness = 200_000;
        }, 200),
      ),
    '/fine': FINE,
  });
  await using inner = createRenderer({ browser });
  // The clock of the page that hangs is put forward, so that the limit need not be short.
  const renderer = {
    render: (page, gateway) =>
      inner.render(
        page,
        page.url.endsWith('/hangs') ? Object.assign(gateway, { rested: () => -lateness }) : gateway,
      ),
  };
  const { ends } = await rendered([`${site.origin}/hangs`, `${site.origin}/fine`], { renderer });
  expect(ends).toEqual({ '/hangs': 'render-failed', '/fine': 'stored' });
});

test('does not store a page whose data never comes', async () => {
  let lateness = 0;
  const site = await serveSite({
    '/': app(`show('Loading'); await text('/never')`),
    '/never': () => {
      lateness = 800_000;
    },
  });
  await using inner = createRenderer({ browser });
  const renderer = {
    render: (page, gateway) =>
      inner.render(page, Object.assign(gateway, { rested: () => -lateness })),
  };
  const { ends } = await rendered(site.origin, { renderer, timeout: 1_000_000, retries: 0 });
  expect(ends).toEqual({ '/': 'timeout' });
});

test('fails a page that crashes, and no other', async () => {
  const site = await serveSite({
    '/': app(`await text('/kill')`),
    '/kill': await killWhenAsked('renderer'),
    '/fine': FINE,
  });
  const { results } = await rendered([site.origin, `${site.origin}/fine`]);
  expect(results.map(({ detail, content }) => detail ?? content.text)).toEqual([
    'the page crashed',
    'fine',
  ]);
});

test('starts the browser again if it dies', async () => {
  const site = await serveSite({
    '/': app(`show(await text('/kill'))`),
    '/kill': await killWhenAsked('browser'),
  });
  expect((await rendered(site.origin)).texts).toEqual({ '/': 'fine' });
});

test('stops in the middle of a page', async () => {
  const stop = new AbortController();
  const site = await serveSite({
    '/': app(`await text('/stop')`),
    '/stop': () => stop.abort(new Error('stopped')),
  });
  await expect(rendered(site.origin, { signal: stop.signal })).rejects.toThrow('stopped');
});
