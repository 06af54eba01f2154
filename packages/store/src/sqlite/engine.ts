import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import type { Database, Engine, Row } from '../engine.js';
import { StoreError } from '../errors.js';
import type { Tables } from '../tables.js';
import { SqliteDriver } from './driver.js';
import { isReadOnly, readOnlyUri } from './read-only.js';
import { fts5Index } from './search-index.js';

export function connectToSqlite(path: string, create: boolean): Engine {
  assertReachable(path, create);
  if (!isReadOnly(path)) return engineOn(path, () => path);
  return { ...engineOn(path, () => readOnlyUri(path)), configure: async () => {} };
}

/** An empty database that goes when it is closed, and that messages call `location`. */
export function temporarySqlite(location: string): Engine {
  // With no name, SQLite makes a file that not even a kill leaves behind.
  return engineOn(location, () => '');
}

function engineOn(path: string, locate: () => string): Engine {
  const driver = new SqliteDriver(path, locate);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (inspected) => new SqliteIntrospector(inspected),
    },
  });
  return {
    location: path,
    db,
    types: {
      generatedKey: sql`integer primary key autoincrement`,
      identifier: sql`text`,
      bytes: sql`blob`,
    },
    searchIndex: fts5Index,
    run: async <Result>(handle: Database, text: string, values: readonly unknown[]) =>
      // A transaction has been lent the one connection already.
      (handle.isTransaction
        ? driver.run<Result>(text, values)
        : await handle.executeQuery<Result>(CompiledQuery.raw(text, [...values]))
      ).rows,
    rowsAnInsert: 1,
    glob: (column, pattern) => sql`${sql.ref(column)} glob ${pattern.replace(/[?[]/g, '[$&]')}`,
    makeUnique,
    inspect,
    // Every transaction begins by taking the write lock.
    lockSchema: () => Promise.resolve(),
    configure: () => configure(db),
    async eraseDeleted(): Promise<void> {
      await sql`vacuum`.execute(db);
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    },
    identity: async () => path,
    rowLock: () => '',
    now: async () => Date.now(),
    limitPauses: async () => {},
    beginSnapshot: sql`begin deferred`,
    rowsOf,
    advanceKey: async () => {},
  };
}

function assertReachable(path: string, create: boolean): void {
  if (path === ':memory:' || existsSync(path)) return;
  if (!create) {
    throw new StoreError(
      'missing-database',
      `There is no database at ${path}. Crawl, add or import something first, or name another.`,
    );
  }
  const folder = dirname(resolve(path));
  if (!existsSync(folder)) {
    throw new StoreError(
      'unreachable-database',
      `Cannot create ${path}: the folder ${folder} does not exist.`,
    );
  }
}

async function makeUnique(db: Database, table: string, column: string): Promise<void> {
  await db.schema.createIndex(`${table}_${column}`).on(table).column(column).unique().execute();
}

async function inspect(db: Database): Promise<'corpus' | 'empty' | 'foreign'> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_schema`.execute(db);
  if (rows.length === 0) return 'empty';
  return rows.some(({ name }) => name === 'weblode_settings') ? 'corpus' : 'foreign';
}

async function configure(db: Database): Promise<void> {
  if ((await inspect(db)) === 'empty') {
    // A compressed page is a few kilobytes, and would leave much of a larger block unused.
    await sql`pragma page_size = 2048`.execute(db);
    // Gives back the room of what is removed, and of the index's merged segments.
    await sql`pragma auto_vacuum = full`.execute(db);
  }
  // With a write-ahead log, readers never wait for a crawl, and `normal` survives any kill;
  // a power cut can undo the last commits but leaves the database whole.
  await sql`pragma journal_mode = wal`.execute(db);
  await sql`pragma synchronous = normal`.execute(db);
  await sql`pragma foreign_keys = on`.execute(db);
  // Commits rewrite the same few pages, so a longer log means far fewer of them to copy and sync.
  await sql`pragma wal_autocheckpoint = 12000`.execute(db);
  await sql`pragma cache_size = -16000`.execute(db);
}

async function* rowsOf(db: Database, table: string, pageSize: number): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const { rows } = await sql<Row & { row_id: number }>`
      select rowid as row_id, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${sql.lit(pageSize)}`.execute(db);
    if (rows.length === 0) return;
    after = rows[rows.length - 1].row_id;
    yield rows.map(({ row_id: _, ...row }) => row);
  }
}
