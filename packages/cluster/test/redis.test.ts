import { inspect } from 'node:util';
import { needsPostgres, startPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { needsRedis, startRedis } from '@weblode/test-support/redis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { joinCluster } from '../src/cluster.js';
import { clusterStatus, crawlDistributed, runWorker } from '../src/index.js';
import { DELAYS, eventually, idsIn, newWeb, newWorker } from './cluster.js';

async function newRedis() {
  const redis = await startRedis('hunter2');
  onTestFinished(redis.crash);
  return redis;
}

describe.skipIf(!needsPostgres() || !needsRedis())('a queue on Redis', () => {
  const postgres = usePostgres();

  test('carries a crawl, even if the server forgets every job midway', async () => {
    const [database, redis] = [await postgres.createDatabase(), await newRedis()];
    const queue = redis.url.replace('redis:', 'valkey:');
    const web = await newWeb({ hosts: 3, pagesAHost: 15 });
    const worker = await newWorker(database, { queue });
    const crawling = crawlDistributed(database, web.seeds, { queue, watchOnly: true, delay: 200 });
    await web.reached(5);
    const status = await clusterStatus(database, { queue });
    expect(status).toMatchObject({
      workers: [{ name: expect.stringContaining(`/${process.pid}`) }],
      crawls: [{ queue: queue.replace(':hunter2@', '') }],
    });
    await redis.crash();
    await eventually(() => expect(worker.warnings).toHaveLength(1));
    await redis.start();

    expect(await crawling).toMatchObject({ stored: 45, queued: 0 });
    expect(await idsIn(database)).toEqual(web.urls);
    expect(await postgres.query(database, DELAYS)).toBe('200');
    expect(worker.warnings[0]).not.toContain('hunter2');
    expect(await postgres.query(database, "select to_regnamespace('weblode_queue')")).toBe('');
  });

  test.each(['Redis', 'PostgreSQL'])('knows every host that has a job on %s', async (server) => {
    const queue = server === 'Redis' ? (await newRedis()).url : undefined;
    await using cluster = await joinCluster(await postgres.createDatabase(), { queue });
    const tasks = [...'abcdef'].map((host) => ({ crawl: 'c', startedAt: 1, host }));
    await cluster.queue.add(tasks.slice(1));
    expect(await cluster.queue.missing(tasks)).toEqual([tasks[0]]);
  });

  test('is shared by no database of the same name on another server', async () => {
    const [other, { url: queue }] = [await startPostgres(), await newRedis()];
    onTestFinished(other.destroy);
    const own = await postgres.createDatabase();
    const name = new URL(own).pathname;
    await other.query(`${other.origin}/postgres`, `create database ${name.slice(1)}`);
    const workersOf = async (database) => (await clusterStatus(database, { queue })).workers.length;
    const twin = other.origin + name;
    await (await joinCluster(twin, { queue }))[Symbol.asyncDispose]();
    await newWorker(own, { queue });
    await eventually(async () =>
      expect(await workersOf(own.replace('127.0.0.1', 'localhost'))).toBe(1),
    );
    expect(await workersOf(twin)).toBe(0);
  });

  test('refuses a wrong password and a server that is down, and shows no password', async () => {
    const [database, redis] = [await postgres.createDatabase(), await newRedis()];
    const refusal = (queue) => runWorker(database, { queue }).catch((error) => inspect(error));
    const wrong = await refusal(redis.url.replace('hunter2', 'hunter3'));
    await redis.crash();
    const down = await refusal(redis.url);
    expect(wrong).toMatch(/Cannot use the queue at redis:\/\/127.*WRONGPASS/);
    expect(down).toMatch(/Cannot use the queue at redis:\/\/127.*ECONNREFUSED/);
    expect(wrong + down).not.toContain('hunter');
  });
});
