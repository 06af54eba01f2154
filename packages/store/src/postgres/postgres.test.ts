import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { describe, expect, test, vi } from 'vitest';
import { page } from '../../test/pages.js';
import { Database } from '../database.js';
import { inTransaction } from '../frontier/queue.js';
import { openStore } from '../index.js';
import { changeFormat } from '../migrate.js';
import { connectToSqlite } from '../sqlite/engine.js';
import { connectToPostgres } from './engine.js';

describe.skipIf(!needsPostgres())('PostgreSQL', () => {
  const postgres = usePostgres();

  test('runs again a transaction that loses a deadlock', async () => {
    await using store = await openStore(await postgres.createDatabase(), { create: true });
    const holds = {};
    const holding = ['a', 'b'].map((id) => new Promise((resolve) => (holds[id] = resolve)));
    const write = (first, second) =>
      store.transaction(async ({ documents }) => {
        await documents.put([page(first, 'oak')]);
        holds[first]();
        await Promise.all(holding);
        await documents.put([page(second, 'oak')]);
      });
    await Promise.all([write('a', 'b'), write('b', 'a')]);
    expect(await store.documents.count()).toBe(2);
  });

  test('takes several queries at once in a transaction, without a warning', async () => {
    await using store = await openStore(await postgres.createDatabase(), { create: true });
    using warn = vi.spyOn(process, 'emitWarning');
    const counts = await store.transaction(({ documents }) =>
      Promise.all([documents.count(), documents.count(), documents.count()]),
    );
    expect(counts).toEqual([0, 0, 0]);
    expect(warn).not.toHaveBeenCalled();
  });

  test('allows a long pause to a transaction that may be indexing a large text', async () => {
    await using store = await openStore(await postgres.createDatabase(), { create: true });
    const limit = async ({ db }) =>
      (await db.query`select current_setting('idle_in_transaction_session_timeout') as limit`)[0]
        .limit;
    expect([
      await store.transaction((inner) => limit(inner)),
      await inTransaction({ store }, limit),
      await inTransaction({ store }, limit, 20e6),
    ]).toEqual(['1h', '20s', '17min']);
  });

  test('takes a URL whose host is in its query, as for a socket', async () => {
    const { port, pathname } = new URL(await postgres.createDatabase());
    const url = `postgres://weblode:hunter2@${pathname}?host=127.0.0.1&port=${port}`;
    await using store = await openStore(url, { create: true });
    expect(store.location).toBe(`postgres://weblode@${pathname}`);
  });

  test('refuses a database that cannot hold all text', async () => {
    const url = await postgres.createDatabase();
    await postgres.query(
      url,
      "create database latin encoding LATIN1 locale 'C' template template0",
    );
    await expect(openStore(new URL('/latin', url).href, { create: true })).rejects.toMatchObject({
      code: 'database-encoding',
      message: expect.stringMatching(/LATIN1.*createdb/),
    });
  });

  test('shows a database of an earlier format to a user who may only read', async () => {
    const url = await postgres.createDatabase();
    const sample = gunzipSync(readFileSync(new URL('../../test/formats/6.db.gz', import.meta.url)));
    const old = new Database(
      connectToSqlite(join(temporaryFolder({ 'old.db': sample }), 'old.db'), false),
    );
    const db = new Database(connectToPostgres(url));
    await changeFormat(db, 6);
    for (const table of ['documents', 'contents']) {
      for await (const rows of old.engine.rowsOf(old, table, 9)) await db.insert(table, rows);
    }
    await Promise.all([old.engine.close(), db.engine.close()]);
    await postgres.query(url, 'create user guest in role pg_read_all_data');

    await using store = await openStore(url.replace('weblode@', 'guest@'));
    expect(await store.documents.search('water')).toMatchObject([{ id: 'tide' }]);
    await expect(store.documents.remove({})).rejects.toMatchObject({ code: 'read-only-database' });
  });

  test.each([
    ['stranger', 'select'],
    ['visitor', 'create schema weblode'],
    ['reader', 'create schema weblode; grant usage on schema weblode to reader'],
    ['outsider', 'create schema weblode; create table weblode.weblode_settings ()'],
  ])('names the right that a %s lacks', async (user, setUp) => {
    const url = await postgres.createDatabase();
    await postgres.query(url, `create user ${user}; ${setUp}`);
    await expect(
      openStore(url.replace('weblode@', `${user}@`), { create: true }),
    ).rejects.toMatchObject({ code: 'access-denied', message: expect.stringContaining('schema') });
  });
});
