import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serve } from '@weblode/test-support/server';
import { expect, onTestFinished, test } from 'vitest';
import { weblode } from './weblode.js';

const PAGES = {
  '/bread': 'bake bread dough oven',
  '/roast': 'roast onion dough oven',
  '/goal': 'goal match league striker',
  '/referee': 'referee match league season',
  '/pizza': 'pizza dough in the oven',
  '/derby': 'a league match',
};

async function site() {
  const pages = { ...PAGES };
  const server = await serve(({ url }, response) => {
    if (url === '/old') response.writeHead(301, { location: '/derby' }).end();
    else if (pages[url]) response.writeHead(200, { 'content-type': 'text/html' }).end(pages[url]);
    else response.writeHead(404).end();
  });
  onTestFinished(server.close);
  const { origin } = server;
  const folder = temporaryFolder({
    'teachers.tsv': ['food\t@/bread', 'food\t@/roast', 'sport\t@/goal', 'sport\t@/referee']
      .join('\n')
      .replaceAll('@', origin),
    'urls.txt': `${origin}/pizza\n${origin}/missing\n${origin}/old\n`,
    'visits.csv': `visitor,url\n=u1,${origin}/pizza\n=u1,${origin}/goal\n`,
  });
  const run = (...args) => weblode(folder, ['categorize', '--teachers', 'teachers.tsv', ...args]);
  return { ...server, pages, run };
}

test('fetches, learns and answers in one step, and fetches nothing the second time', async () => {
  const { origin, requests, pages, run } = await site();
  const first = await run('--urls', 'urls.txt', '--json');
  expect(first.rows).toMatchObject([
    { id: `${origin}/pizza`, category: 'food' },
    { id: `${origin}/derby`, category: 'sport', listed: `${origin}/old` },
  ]);
  expect(first.stderr).toMatch(/urls.txt, line 2: .*\/missing: .*404/);
  expect(first.code).toBe(1);

  const sent = requests.length;
  expect(await run('--urls', 'urls.txt', '--json')).toEqual(first);
  expect(requests).toHaveLength(sent);

  pages['/missing'] = 'bread';
  const retried = await run('--urls', 'urls.txt', '--retry', '--reasons');
  expect(retried.stdout).toMatch(/^food +0\.\d\d +\S+\/missing +bread$/m);
  expect(retried.code).toBe(0);
});

test("prints each visitor's shares, and an evaluation", async () => {
  const { run } = await site();
  expect((await run('--visits', 'visits.csv', '--csv')).stdout).toBe(
    "visitor,category,visits,share\r\n'=u1,food,1,0.5\r\n'=u1,sport,1,0.5\r\n",
  );
  const { stdout } = await run('--evaluate');
  expect(stdout).toContain('Accuracy 100.0% on 4 labelled examples');
  expect(stdout).toMatch(/^2 +sport +100% +100% +0 +2$/m);
});

test.each([
  [1, /teachers.tsv: no such file/, ['--teachers', 'teachers.tsv']],
  [1, /weblode.db/, []],
  [2, /--min-confidence/, ['--min-confidence', '50']],
])('exits %i with %s, and makes no database', async (code, message, args) => {
  const folder = temporaryFolder();
  const result = await weblode(folder, ['categorize', ...args]);
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(existsSync(join(folder, 'weblode.db'))).toBe(false);
});
