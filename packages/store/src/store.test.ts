import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres, startPostgres } from '@weblode/test-support/postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { onEachEngine } from '../test/engines.js';
import { page } from '../test/pages.js';
import { openStore } from './index.js';

onEachEngine('opening', ({ newLocation }) => {
  test('reading never creates a corpus', async () => {
    const location = await newLocation();
    await expect(openStore(location)).rejects.toMatchObject({ code: 'missing-database' });
    expect(existsSync(location)).toBe(false);
  });

  test('finds what was stored before', async () => {
    const location = await newLocation();
    const first = await openStore(location, { create: true });
    await first.documents.put([page('a', 'oak')]);
    await first.close();
    const second = await openStore(location);
    expect(await second.documents.count()).toBe(1);
    await second.close();
  });

  test('a store that has been closed says so', async () => {
    const store = await openStore(await newLocation(), { create: true });
    await store.close();
    await expect(store.documents.count()).rejects.toThrow('The store is closed.');
  });

  test('refuses a newer format', async () => {
    const location = await newLocation();
    const store = await openStore(location, { create: true });
    await store.db.query`update weblode_settings set value = '999' where name = 'format-version'`;
    await store.close();
    await expect(openStore(location, { create: true })).rejects.toMatchObject({
      code: 'newer-format',
      message: expect.stringContaining('999'),
    });
  });
});

describe('a SQLite file', () => {
  test.each([
    ['text', null, 'not-a-database'],
    ['another program’s database', 'create table theirs (x)', 'not-a-database'],
    [
      'from a newer release',
      "create table weblode_settings as select 'format-version' as name, '999' as value",
      'newer-format',
    ],
  ])('that is %s is refused untouched', async (_, statement, code) => {
    const path = join(
      temporaryFolder(statement ? {} : { 'a.db': 'Dear diary, '.repeat(50) }),
      'a.db',
    );
    if (statement) {
      const database = new DatabaseSync(path);
      database.exec(statement);
      database.close();
    }
    const before = readFileSync(path);
    await expect(openStore(path, { create: true })).rejects.toMatchObject({ code });
    expect(readFileSync(path)).toEqual(before);
  });

  test('that fills its disk says so, and keeps what it had', async () => {
    const store = await openStore(join(temporaryFolder(), 'a.db'), { create: true });
    onTestFinished(() => store.close());
    await store.documents.put([page('small', 'oak')]);
    await store.db.query`pragma max_page_count = 100`;
    const large = page('large', 'oak '.repeat(500_000));
    await expect(store.documents.put([large])).rejects.toMatchObject({ code: 'disk-full' });
    expect(await store.documents.search('oak')).toMatchObject([{ id: 'small' }]);
  });
});

describe.skipIf(!needsPostgres())('a PostgreSQL server', () => {
  test('that stops is reported without the password, and is used again when it is back', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.destroy());
    const plain = await postgres.createDatabase();
    const store = await openStore(`${plain.replace('@', ':hunter2@')}?password=hunter2`, {
      create: true,
    });
    expect(store.location).toBe(plain);
    await store.documents.put([page('a', 'oak')]);

    await postgres.crash();
    const error = await store.documents.count().catch((caught) => caught);
    expect(error.code).toBe('unreachable-database');
    expect(error.message).not.toContain('hunter2');

    await postgres.start();
    expect(await store.documents.count()).toBe(1);
    await store.close();
  });
});

test.each([
  'postgres://me:12/hunter2@localhost/db',
  'postgres://me:#hunter2@localhost',
  'mysql://me:hunter2@localhost',
  'host=localhost password=hunter2',
])('the URL %s is refused without being repeated', async (url) => {
  const error = await openStore(url).catch((caught) => caught);
  expect(error.code).toBe('unreachable-database');
  expect(error.message).not.toContain('hunter2');
});
