import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { freePort } from '@weblode/test-support/ports';
import { needsPostgres, startPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { needsRedis, startRedis } from '@weblode/test-support/redis';
import { serveWeb } from '@weblode/test-support/web';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { start, weblode } from './weblode.js';

const NOWHERE = `127.0.0.1:${await freePort()}`;
const SEED = `http://${NOWHERE}/`;
const UNREACHABLE = `postgres://ann:hunter2@${NOWHERE}/weblode`;

const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 100 });

test.each([
  [['crawl', SEED, '--distributed'], 2, 'needs a postgres:// database'],
  [['worker'], 2, 'needs a postgres:// database'],
  [['crawl', SEED, '--watch-only'], 2, 'needs --distributed'],
  [['crawl', SEED, '--distributed', '--warc', 'a.warc', '--db', UNREACHABLE], 2, '--warc cannot'],
  [['crawl', SEED, '--distributed', '--db', UNREACHABLE], 1, 'Cannot reach postgres://ann@'],
  [['worker', '--db', UNREACHABLE], 1, 'Cannot reach postgres://ann@'],
])('%j exits %i', async (args, code, message) => {
  const folder = temporaryFolder();
  const result = await weblode(folder, args);
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toContain('hunter2');
  expect(existsSync(join(folder, 'weblode.db'))).toBe(false);
});

describe.skipIf(!needsPostgres())('a distributed crawl', () => {
  const shared = usePostgres();

  /** A database, a web to crawl, and ways to run commands on them. */
  async function newCluster(webOptions, variables = {}, postgres = shared) {
    const database = (await postgres.createDatabase()).replace('@', ':hunter2@');
    const [folder, env] = [temporaryFolder(), { WEBLODE_DB: database, ...variables }];
    const web = await serveWeb(webOptions);
    onTestFinished(web.close);
    const run = (...args) => weblode(folder, args, { env });

    function launch(...args) {
      const child = start(folder, args, env);
      onTestFinished(() => void child.kill('SIGKILL'));
      const code = once(child, 'close').then(([status, signal]) => status ?? signal);
      const launched = { child, log: '', code };
      child.stderr.on('data', (chunk) => {
        launched.log += chunk;
      });
      return launched;
    }
    async function launchWorker() {
      const worker = launch('worker', '--concurrency', '2', '--lock-duration', '3000');
      await eventually(() => expect(worker.log).toContain('has joined'));
      return worker;
    }
    async function expectEveryPageOnce() {
      for (const args of [['export'], ['search', 'walrus', '--limit', '9999']]) {
        expect((await run(...args, '--json')).rows.map(({ id }) => id).sort()).toEqual(web.urls);
      }
    }
    const crawl = ['crawl', ...web.seeds, '--distributed'];
    return { web, crawl, run, launch, launchWorker, expectEveryPageOnce };
  }

  test('stores each page once though a worker dies, one freezes and the database restarts', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.destroy);
    const cluster = await newCluster({ hosts: 8, pagesAHost: 40, latency: 50 }, {}, postgres);
    const { web, launchWorker } = cluster;
    const [killed, frozen, steady] = await Promise.all([1, 2, 3].map(launchWorker));
    const starter = cluster.launch(...cluster.crawl, '--watch-only');

    await web.reached(40);
    killed.child.kill('SIGKILL');
    frozen.child.kill('SIGSTOP');
    // It thaws only when others have taken over its jobs and URLs.
    await web.reached(200);
    frozen.child.kill('SIGCONT');
    await web.reached(240);
    await postgres.crash();
    await eventually(() => expect(starter.log).toContain('Still trying'));
    await postgres.start();

    expect(await starter.code, starter.log).toBe(0);
    expect(starter.log).toContain('Stored 320 pages');
    await cluster.expectEveryPageOnce();
    for (const { child } of [frozen, steady]) child.kill('SIGINT');
    expect(await Promise.all([frozen.code, steady.code]), frozen.log + steady.log).toEqual([0, 0]);
    expect([starter, killed, frozen, steady].map(({ log }) => log).join()).not.toContain('hunter2');
  }, 300_000);

  test('stops at Ctrl-C and carries on, and is finished by a worker if its starter dies', async () => {
    const cluster = await newCluster({ hosts: 1, pagesAHost: 40, latency: 200 });
    const { web, run } = cluster;
    const stopped = cluster.launch(...cluster.crawl);
    await web.reached(3);
    stopped.child.kill('SIGINT');
    expect([await stopped.code, stopped.log]).toEqual([130, expect.stringContaining('carry on')]);
    expect((await run('status', '--json')).rows).toMatchObject([{ workers: [], crawls: [] }]);

    const killed = cluster.launch(...cluster.crawl, '--watch-only');
    await eventually(async () => {
      expect((await run('status')).stdout).toMatch(/Crawling http.*\n {2}0 stored.*\n\n0 workers/);
    });
    killed.child.kill('SIGKILL');
    const { child } = await cluster.launchWorker();
    await eventually(async () => {
      const { stdout } = await run('status');
      expect(stdout).toMatch(new RegExp(`1 worker\\n .*/${child.pid} {2}idle`));
      expect(stdout).not.toContain('Crawling');
    });
    await cluster.expectEveryPageOnce();
  }, 300_000);

  test.skipIf(!needsRedis())(
    'runs on WEBLODE_QUEUE, and stops even when that is away',
    async () => {
      const redis = await startRedis('hunter2');
      onTestFinished(redis.crash);
      const cluster = await newCluster({ hosts: 2, pagesAHost: 3 }, { WEBLODE_QUEUE: redis.url });
      const worker = await cluster.launchWorker();
      expect((await cluster.run(...cluster.crawl, '--json')).rows).toMatchObject([{ stored: 6 }]);

      await redis.crash();
      const status = await cluster.run('status');
      expect(status).toMatchObject({ code: 0, stderr: expect.stringContaining('use the queue') });
      worker.child.kill('SIGTERM');
      expect(await worker.code, worker.log).toBe(0);
      expect(worker.log + status.stderr).not.toContain('hunter2');
    },
  );
});
