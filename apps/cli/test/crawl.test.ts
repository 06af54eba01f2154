import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serve } from '@weblode/test-support/server';
import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test } from 'vitest';
import { weblode } from './weblode.js';

const ROUTES = { '/': linksTo('/a', '/dead', '/song.mp3'), '/a': '<title>A</title>walrus' };

test('crawls, then says what it holds and why the rest is missing', async () => {
  const [site, folder] = [await serveSite(ROUTES), temporaryFolder()];
  expect(await weblode(folder, ['crawl', site.origin, '--label', 'zoo'])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: 'Stored 2 pages in weblode.db; 1 failed. `weblode status` says why.\n',
  });
  const { stdout } = await weblode(folder, ['status']);
  expect(stdout).toMatch(
    /^2 documents\n.*labels +zoo 2\n\n4 URLs: 2 stored, 1 failed, 1 skipped, 0 queued/s,
  );
  expect(stdout).toContain(`${site.origin}/dead  404 Not Found`);
  expect((await weblode(folder, ['status', '--json'])).rows).toMatchObject([
    { documents: 2, queued: 0 },
  ]);
  expect((await weblode(folder, ['status', '--only', 'sound', '--json'])).rows).toMatchObject([
    { url: `${site.origin}/song.mp3`, state: 'skipped', referrer: `${site.origin}/` },
  ]);
  expect((await weblode(folder, ['crawl', site.origin])).stderr).toContain('already complete');
  expect((await weblode(folder, ['crawl', site.origin, '--refresh', '--json'])).rows).toMatchObject(
    [{ unchanged: 2 }],
  );
});

test('warns of a trap, and of a host that asks for a long rest', async () => {
  const site = await serveSite({
    '/': linksTo('/a/a/a/a/', '/busy'),
    '/busy': reply(429, '', { 'retry-after': '7200' }),
  });
  const { code, stderr } = await weblode(temporaryFolder(), ['crawl', site.origin]);
  expect(code).toBe(0);
  expect(stderr).toMatch(/into a trap.*\n.*asked for a long rest.*\n.*1 URL still queued/);
});

test('exits 1 for an unreachable seed, in one line', async () => {
  const closed = await serve(() => {});
  await closed.close();
  const { code, stderr } = await weblode(temporaryFolder(), [
    'crawl',
    closed.origin,
    '--retries',
    '0',
  ]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^weblode: http:\S+: nothing accepts connections at that address .*\n$/);
});

test('crawls the rest of a list in which one seed fails', async () => {
  const site = await serveSite(ROUTES);
  const folder = temporaryFolder({ 'urls.txt': `${site.origin}/dead\r\n\r\n${site.origin}/\r\n` });
  const { code, rows, stderr } = await weblode(folder, [
    'crawl',
    '--from',
    'urls.txt',
    '--depth',
    '0',
    '--json',
  ]);
  expect([code, rows[0].stored]).toEqual([1, 1]);
  expect(stderr).toContain('/dead: the server has no such page');
});

test.each([
  [['crawl'], 2],
  [['crawl', 'not a url'], 2],
  [['crawl', 'http://127.0.0.1:1/', '--header', 'no colon'], 2],
  [['crawl', '--from', 'missing.txt'], 1],
  [['status'], 1],
])('refuses %j, and makes no database', async (args, expected) => {
  const folder = temporaryFolder();
  const { code, stderr } = await weblode(folder, args);
  expect([code, existsSync(join(folder, 'weblode.db'))]).toEqual([expected, false]);
  expect(stderr).toMatch(/^weblode: .+\n$/);
});

test('a download is read by the name that its server gives it', async () => {
  const site = await serve((_, response) => {
    response.setHeader('content-type', 'application/force-download');
    response.setHeader('content-disposition', 'attachment; filename="prices.csv"');
    response.end('tea,3');
  });
  onTestFinished(site.close);
  const folder = temporaryFolder();
  await weblode(folder, ['crawl', `${site.origin}/get?id=3`]);
  const { rows } = await weblode(folder, ['export', '--json']);
  expect(rows).toMatchObject([{ mime: 'text/csv', text: 'tea\t3' }]);
});

test('keeps secrets out of its output, its database and its archive', async () => {
  const sent = [];
  const page = (request, response) => {
    sent.push(request.headers);
    reply(200, linksTo('/a'), { 'set-cookie': 'sid=hunter1' })(request, response);
  };
  const [proxy, folder] = [
    await serveSite(({ pathname }) => (pathname === '/' ? page : undefined)),
    temporaryFolder(),
  ];
  const seed = proxy.origin.replace('//', '//me:hunter2@');
  const env = {
    HTTP_PROXY: proxy.origin.replace('//', '//us:hunter3@'),
    http_proxy: '',
    NO_PROXY: '',
    no_proxy: '',
  };
  const runs = [];
  for (const args of [
    ['crawl', seed, `${seed}/dead`, '--header', 'X-Pass: hunter4', '--warc', 'all.warc', '--json'],
    ['crawl', 'http://me:hunter/5@127.0.0.1/'],
    ['extract', seed, `${seed}/dead`, '--json'],
    ['status', '--urls', '--json'],
  ]) {
    runs.push(await weblode(folder, args, { env }));
  }
  expect(runs.map(({ code }) => code)).toEqual([1, 2, 1, 0]);
  const signedIn = {
    authorization: `Basic ${btoa('me:hunter2')}`,
    'proxy-authorization': `Basic ${btoa('us:hunter3')}`,
  };
  expect(sent).toMatchObject([{ ...signedIn, 'x-pass': 'hunter4' }, signedIn]);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  expect([JSON.stringify(runs), ...files].join().match(/hunter.|Basic \S+/g)).toBeNull();
});

test('follows a redirect to another private host only with --allow-private', async () => {
  const inner = await serveSite({ '/': 'private' }, '127.0.0.2');
  const [outer, folder] = [await serveSite({ '/': redirect(inner.origin) }), temporaryFolder()];
  expect([await weblode(folder, ['crawl', outer.origin]), inner.requests]).toMatchObject([
    { code: 1, stderr: expect.stringContaining('--allow-private') },
    [],
  ]);
  expect((await weblode(folder, ['crawl', outer.origin, '--allow-private'])).code).toBe(0);
  expect(inner.pages()).toEqual(['/']);
});

test('a refresh says what it found, and exits 1 once the session has ended', async () => {
  const routes = { '/': linksTo('/a', '/b', '/c'), '/a': 'alder', '/b': 'birch', '/c': 'cedar' };
  const [site, folder] = [await serveSite(routes), temporaryFolder()];
  const refresh = () => weblode(folder, ['crawl', site.origin, '--refresh']);
  await refresh();
  Object.assign(routes, { '/a': `alder ${linksTo('/d')}`, '/c': undefined, '/d': 'damson' });
  expect((await refresh()).stderr).toContain('1 new, 1 changed, 2 unchanged, 1 gone.');
  for (const path of Object.keys(routes)) routes[path] = redirect(`/login?next=${path}`);
  expect(await refresh()).toMatchObject({ code: 1, stderr: expect.stringContaining('session') });
  expect((await weblode(folder, ['export', '--json'])).rows).toHaveLength(4);
});
