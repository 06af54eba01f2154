import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test, vi } from 'vitest';
import { start, weblode } from './weblode.js';

async function serve(folder, flags = [], env = {}) {
  const child = start(folder, ['serve', '--port', '0', ...flags], env);
  const closed = once(child, 'close');
  const stop = async (signal) => {
    child.kill(signal);
    return (await closed)[0];
  };
  onTestFinished(() => stop('SIGTERM'));
  const [line] = await once(child.stderr, 'data');
  return { url: /^Listening on (http:\/\/localhost:[1-9]\d*)\n/.exec(line)[1], stop };
}

test('serves Tika behind a token, stops on Ctrl-C, and leaves nothing behind', async () => {
  const folder = temporaryFolder();
  const { url, stop } = await serve(folder, [], { WEBLODE_TOKEN: 'secret' });
  const put = (headers) => fetch(`${url}/tika`, { method: 'PUT', body: 'Hello', headers });
  expect((await put({})).status).toBe(401);
  const answer = await put({ authorization: 'Bearer secret', accept: 'text/plain' });
  expect(await answer.text()).toBe('Hello\n');
  expect(await stop('SIGINT')).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

test('another address needs a token', async () => {
  const refused = await weblode(temporaryFolder(), ['serve', '--host', '0.0.0.0'], {
    env: { WEBLODE_TOKEN: '' },
  });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/--token.*--tika-only/) });
});

test('a crawl carries on after the server is killed', async () => {
  const routes = { '/': linksTo('/slow'), '/slow': () => {} };
  const site = await serveSite(routes);
  const folder = temporaryFolder();
  const first = await serve(folder, ['--allow-private']);
  const started = await fetch(`${first.url}/api/crawls`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ seeds: [site.origin] }),
  });
  await vi.waitFor(() => expect(site.pages()).toContain('/slow'), { timeout: 60_000 });
  await first.stop('SIGKILL');

  routes['/slow'] = 'At last';
  const second = await serve(folder, ['--allow-private']);
  const events = await fetch(`${second.url}/api/crawls/${(await started.json()).id}/events`);
  expect(await events.text()).toMatch(/event: end\ndata: .*"state":"finished"/);
  expect(site.pages()).toEqual(['/', '/slow', '/slow']);
  expect((await weblode(folder, ['search', 'last', '--json'])).rows).toHaveLength(1);
});
