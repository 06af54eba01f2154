import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { LIGHTEST_CHROMIUM, needs } from '@weblode/test-support/programs';
import { redirect, reply, serveSite } from '@weblode/test-support/site';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { start, weblode } from './weblode.js';

const CHROMIUM = needs(...LIGHTEST_CHROMIUM);
const APP = `<div id="root"></div><script>
  fetch('/api').then((answer) => answer.text()).then((text) => {
    root.innerHTML = text + location.hash + ' <a href="#/more">more</a>';
  });</script>`;
const members = (request, response) =>
  response.end(request.headers.cookie === 'id=s3cret' ? 'members' : 'strangers');

/** A program that notes its process id and then becomes Chromium, with no need of a display. */
function browserIn(folder) {
  const path = join(folder, 'browser');
  const flags = "--headless --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'";
  writeFileSync(path, `#!/bin/sh\necho $$ > ${path}.pid\nexec ${CHROMIUM} ${flags} "$@"\n`);
  chmodSync(path, 0o755);
  return { WEBLODE_BROWSER: path };
}

describe.skipIf(!CHROMIUM)('with a browser', () => {
  beforeAll(() => void vi.stubEnv('WEBLODE_BROWSER', CHROMIUM));

  test('names --render for a shell, fills it when asked, and never empties it again', async () => {
    const site = await serveSite({ '/': reply(200, APP, { etag: '"1"' }), '/api': members });
    const cwd = temporaryFolder({ 'c.txt': '127.0.0.1\tFALSE\t/\tFALSE\t0\tid\ts3cret\n' });
    const crawl = (...flags) => weblode(cwd, ['crawl', site.origin, ...flags]);
    const texts = async (...flags) =>
      (await weblode(cwd, ['export', '--json', ...flags])).rows.map(({ id, text }) => [id, text]);
    expect((await crawl()).stderr).toMatch(/1 page is an empty shell.*--render auto/);
    expect(site.pages()).toEqual(['/']);

    await crawl('--render', 'auto', '--cookies', 'c.txt', '--warc', 'app.warc');
    await crawl('--refresh');
    await weblode(cwd, ['import', 'app.warc', '--db', 'copy.db']);
    const expected = [
      [`${site.origin}/`, 'members more'],
      [`${site.origin}/#/more`, 'members#/more more'],
    ];
    expect([await texts(), await texts('--db', 'copy.db')]).toEqual([expected, expected]);
    const holders = readdirSync(cwd).filter((name) =>
      readFileSync(join(cwd, name)).includes('s3cret'),
    );
    expect(holders).toEqual(['c.txt']);
  });

  test('saves a sign-in for its owner alone, and extracts with it', async () => {
    const site = await serveSite({
      '/login': reply(302, '', { location: '/', 'set-cookie': 'id=s3cret; HttpOnly' }),
      '/': APP,
      '/api': members,
    });
    const cwd = temporaryFolder();
    const login = ['login', `${site.origin}/login`, '--cookies', 'session.json'];
    const { stderr } = await weblode(cwd, login, { input: '\n', env: browserIn(cwd) });
    expect(stderr).toContain('Saved 1 cookie.');
    expect(statSync(join(cwd, 'session.json')).mode & 0o777).toBe(0o600);
    const flags = ['--cookies', 'session.json', '--render', 'always', '--wait-for', 'a'];
    expect((await weblode(cwd, ['extract', site.origin, ...flags])).stdout).toBe('members more\n');
  });

  test.skipIf(!existsSync('/proc'))('leaves no browser behind a kill', async () => {
    const cwd = temporaryFolder();
    const site = await serveSite({ '/': APP, '/api': () => child.kill('SIGKILL') });
    const env = { ...browserIn(cwd), TMPDIR: cwd };
    const child = start(cwd, ['crawl', site.origin, '--render', 'always'], env);
    await once(child, 'exit');
    const group = readFileSync(join(cwd, 'browser.pid'), 'utf8').trim();
    const isAlive = (pid) => {
      try {
        return new RegExp(`\\) [^Z] \\d+ ${group} `).test(
          readFileSync(`/proc/${pid}/stat`, 'utf8'),
        );
      } catch {
        return false;
      }
    };
    await expect.poll(() => readdirSync('/proc').filter(isAlive), { timeout: 60_000 }).toEqual([]);
  });
});

test('says what is missing before it makes a database or replaces a file', async () => {
  const cwd = temporaryFolder({ 'notes.txt': 'my notes' });
  const run = async (...args) =>
    (await weblode(cwd, args, { env: { WEBLODE_BROWSER: 'gone' } })).stderr;
  const url = 'http://127.0.0.1:1/';
  expect(await run('crawl', url, '--render', 'auto')).toContain('there is no such program');
  expect(await run('crawl', url, '--wait-for', 'p')).toContain('--wait-for needs --render');
  expect(await run('crawl', url, '--cookies', 'c.txt')).toContain('Cannot read c.txt');
  expect(await run('login', url, '--cookies', 'notes.txt')).toContain('notes.txt, line 1');
  expect(readdirSync(cwd)).toEqual(['notes.txt']);
});

test.each(['extract', 'detect'])(
  '%s follows a redirect to another private host if allowed',
  async (name) => {
    const inner = await serveSite({ '/': '<p>inner</p>' });
    const site = await serveSite({ '/': redirect(inner.origin.replace('127.0.0.1', 'localhost')) });
    const cwd = temporaryFolder();
    expect((await weblode(cwd, [name, site.origin])).stderr).toContain('Add --allow-private');
    expect(inner.requests).toEqual([]);
    expect(
      (await weblode(cwd, [name, site.origin, '--allow-private', '--json'])).rows[0].mime,
    ).toBe('text/html');
  },
);

test.each(['add', 'import'])('%s points a URL to crawl, without its password', async (name) => {
  const { code, stderr } = await weblode(temporaryFolder(), [
    name,
    'http://me:s3cret@127.0.0.1:1/',
  ]);
  expect([code, stderr.includes('s3cret')]).toEqual([2, false]);
  expect(stderr).toMatch(/http:\/\/127.0.0.1:1\/ is a URL.*weblode crawl/);
});
