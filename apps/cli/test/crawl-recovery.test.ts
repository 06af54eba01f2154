import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, serveSite } from '@weblode/test-support/site';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start, WEBLODE, weblode } from './weblode.js';

/** A tree in which each page has the only link to its children, so that a lost link loses pages. */
async function treeSite(count, onPage = () => {}) {
  const site = await serveSite(({ pathname }) => {
    if (pathname === '/robots.txt') return undefined;
    onPage();
    const n = Number(pathname.slice(1));
    const children = [1, 2, 3].map((i) => 3 * n + i).filter((child) => child < count);
    return `<h1>Leaf${n}</h1><p>${'walrus '.repeat(300)}${linksTo(...children.map((child) => `/${child}`))}`;
  });
  const ids = Array.from({ length: count }, (_, n) => `${site.origin}/${n}`).sort();
  return { ...site, ids, command: ['crawl', `${site.origin}/0`, '--per-host', '3'] };
}

async function expectEveryPageOnce(folder, { ids }) {
  const idsFrom = async (...args) =>
    (await weblode(folder, [...args, '--json'])).rows.map(({ id }) => id).sort();
  expect(await idsFrom('export')).toEqual(ids);
  expect(await idsFrom('search', 'walrus', '--limit', '1000')).toEqual(ids);
}

test('ends with one document a page after kill -9 at twenty seeded moments', async () => {
  // A moment is so many requests into a run, and then so many milliseconds.
  const moments = fc.sample(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(15)), {
    seed: 9309,
    numRuns: 20,
    unbiased: true,
  });
  let onPage = () => {};
  const [site, folder] = [await treeSite(600, () => onPage()), temporaryFolder()];
  for (const [requests, milliseconds] of moments) {
    const child = start(folder, site.command);
    let left = requests;
    onPage = () => --left === 0 && setTimeout(() => child.kill('SIGKILL'), milliseconds);
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  }
  onPage = () => {};
  expect((await weblode(folder, site.command)).code).toBe(0);
  await expectEveryPageOnce(folder, site);
  // Only what was under way at a kill is fetched again.
  expect(site.pages().length).toBeLessThanOrEqual(600 + 20 * 3);
}, 600_000);

test('stops cleanly on Ctrl-C, and carries on', async () => {
  let left = 10;
  const [site, folder] = [
    await treeSite(200, () => --left === 0 && child.kill('SIGINT')),
    temporaryFolder(),
  ];
  const child = start(folder, site.command);
  const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect([code, stderr]).toEqual([130, expect.stringContaining('run the same command')]);
  await weblode(folder, site.command);
  await expectEveryPageOnce(folder, site);
});

test('shares the work between two crawls on one database', async () => {
  const [site, folder] = [await treeSite(200), temporaryFolder()];
  const runs = await Promise.all([1, 2].map(() => weblode(folder, [...site.command, '--json'])));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(runs[0].rows[0].stored + runs[1].rows[0].stored).toBe(200);
  expect(site.pages()).toHaveLength(200);
  await expectEveryPageOnce(folder, site);
});

test.skipIf(process.platform === 'win32')(
  'says so when the disk is full, and carries on after',
  async () => {
    const [site, folder] = [await treeSite(200), temporaryFolder()];
    // Past this limit on a file's size, writes fail as they do on a full disk.
    const limited = [
      '-c',
      'ulimit -f 2000; exec "$@"',
      'sh',
      process.execPath,
      WEBLODE,
      ...site.command,
    ];
    const child = spawn('sh', limited, { cwd: folder, env: { ...process.env, WEBLODE_DB: '' } });
    const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^weblode: .*disk is full.*\n$/)]);
    expect((await weblode(folder, ['status', '--json'])).rows[0].documents).toBeGreaterThan(0);
    await weblode(folder, site.command);
    await expectEveryPageOnce(folder, site);
  },
);
