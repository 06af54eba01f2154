import { inspect } from 'node:util';
import { openCorpus } from '@weblode/corpus';
import { planCrawl, sharePlan } from '@weblode/corpus/crawl';
import { beginRun } from '@weblode/store/crawls';
import { freePort } from '@weblode/test-support/ports';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { describe, expect, test } from 'vitest';
import { clusterStatus, crawlDistributed, runWorker } from '../src/index.js';
import { newWeb, newWorker } from './cluster.js';

const NOWHERE = `127.0.0.1:${await freePort()}`;
const UNREACHABLE = `postgres://ann:hunter2@${NOWHERE}/weblode`;

test.each([
  ['weblode.db', {}, 'invalid-option', /needs a postgres:\/\/ database/],
  [UNREACHABLE, {}, 'unreachable-database', /Cannot reach postgres:\/\/ann@127/],
  [UNREACHABLE, { concurrency: 0 }, 'invalid-option', /concurrency/],
  [UNREACHABLE, { lockDuration: 5 }, 'invalid-option', /lockDuration/],
  [UNREACHABLE, { queue: `amqp://:hunter2@${NOWHERE}` }, 'invalid-option', /redis:\/\//],
  [UNREACHABLE, { queue: `redis://:1/hunter2@${NOWHERE}` }, 'invalid-option', /Percent-encode/],
  [UNREACHABLE, { queue: `redis://a:1#hunter2@${NOWHERE}` }, 'invalid-option', /Percent-encode/],
])('refuses %s with %j, and shows no password', async (database, options, code, message) => {
  for (const call of [
    () => runWorker(database, options),
    () => crawlDistributed(database, [`http://${NOWHERE}/`], options),
  ]) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(inspect(error)).not.toContain('hunter2');
  }
});

describe.skipIf(!needsPostgres())('a worker', () => {
  const postgres = usePostgres();
  const tooOld = { code: 'newer-format', message: expect.stringContaining('Upgrade Weblode') };

  test('ends when a later release migrates the database under it', async () => {
    const database = await postgres.createDatabase();
    const { ended } = await newWorker(database);
    await postgres.query(
      database,
      "update weblode.weblode_settings set value = '999' where name = 'format-version'",
    );
    await expect(ended).rejects.toMatchObject(tooOld);
    await expect(runWorker(database)).rejects.toMatchObject(tooOld);
  });

  test('fetches nothing for a crawl that a later release planned', async () => {
    const database = await postgres.createDatabase();
    const web = await newWeb({ hosts: 1, pagesAHost: 1 });
    await using corpus = await openCorpus(database, { create: true });
    const plan = { ...planCrawl(web.seeds, {}), format: 999 };
    await sharePlan(corpus, plan);
    await beginRun(corpus.store, { crawl: plan.id, startedAt: plan.startedAt });
    await expect(runWorker(database)).rejects.toMatchObject(tooOld);
    expect(web.served()).toBe(0);
  });

  test('refuses a queue that a later BullMQ has set up', async () => {
    const database = await postgres.createDatabase();
    await (await newWorker(database)).stop();
    await postgres.query(database, 'update weblode_queue.migration set min_client_version = 999');
    await expect(runWorker(database)).rejects.toMatchObject(tooOld);
  });

  test('is not needed for a status, which then makes no queue', async () => {
    const database = await postgres.createDatabase();
    await (await openCorpus(database, { create: true })).close();
    expect(await clusterStatus(database)).toEqual({ workers: [], crawls: [] });
    expect(await postgres.query(database, "select to_regnamespace('weblode_queue')")).toBe('');
  });
});
