import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Database, Engine, Row } from '../database.js';
import { StoreError } from '../errors.js';
import { empty, raw, type Sql, sql } from '../sql.js';
import { isReadOnly, readOnlyUri, SqliteConnection } from './connection.js';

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
  // The one connection is lent to a query or a transaction at a time, in order of asking.
  const connection = new SqliteConnection(path, locate);
  const inTurn = pLimit(1);
  return {
    location: path,
    lend: (work) => inTurn(work, connection),
    close: () => inTurn(() => connection.close()),
    // A transaction that takes the write lock later cannot wait for it, and would fail instead.
    begin: { write: 'begin immediate', snapshot: 'begin deferred' },
    types: {
      generatedKey: sql`integer primary key autoincrement`,
      identifier: sql`text`,
      bytes: sql`blob`,
    },
    searchIndex: fts5Index,
    rowsAnInsert: 1,
    glob: (pattern) => sql`glob ${pattern.replace(/[?[]/g, '[$&]')}`,
    unique: (table, column) =>
      raw(`create unique index ${table}_${column} on ${table} (${column})`),
    rowLock: () => empty,
    inspect,
    // Every transaction begins by taking the write lock.
    lockSchema: async () => {},
    configure,
    eraseDeleted: (db) => db.query`vacuum`.then(() => db.query`pragma wal_checkpoint(truncate)`),
    identity: async () => path,
    now: async () => Date.now(),
    limitPauses: async () => {},
    rowsOf,
    advanceKey: async () => {},
  };
}

/** FTS5 without a copy of the text. Terms arrive ready-made; the tokeniser only splits them. */
const fts5Index: Engine['searchIndex'] = {
  async create(db) {
    await db.query`drop trigger if exists unindex_contents`;
    await db.query`drop table if exists search_index`;
    await db.query`
      create virtual table search_index using fts5(
        title, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
      )`;
    // Merging segments 8 at a time, not 4, rewrites each term a third less often.
    await db.query`insert into search_index (search_index, rank) values ('automerge', 8)`;
    await db.query`
      create trigger unindex_contents after delete on pieces begin
        delete from search_index where rowid = old.id;
      end`;
  },

  add: (db, id, title, body) => db.query`
    insert into search_index (rowid, title, body) values (cast(${id} as integer), ${title}, ${body})`,

  // Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
  withPhrase({ terms, prefix }) {
    const quoted = `"${terms.join(' ')}"${prefix ? '*' : ''}`;
    return sql`(select rowid as id from search_index where search_index match ${quoted})`;
  },
};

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

async function inspect(db: Database): ReturnType<Engine['inspect']> {
  const rows = await db.query`select name from sqlite_schema`;
  if (rows.length === 0) return 'empty';
  return rows.some(({ name }) => name === 'weblode_settings') ? 'corpus' : 'foreign';
}

async function configure(db: Database): Promise<void> {
  if ((await inspect(db)) === 'empty') {
    // A compressed page is a few kilobytes, and would leave much of a larger block unused.
    await db.query`pragma page_size = 2048`;
    // Gives back the room of what is removed, and of the index's merged segments.
    await db.query`pragma auto_vacuum = full`;
  }
  // With a write-ahead log, readers never wait for a crawl, and `normal` survives any kill;
  // a power cut can undo the last commits but leaves the database whole.
  await db.query`pragma journal_mode = wal`;
  await db.query`pragma synchronous = normal`;
  await db.query`pragma foreign_keys = on`;
  // Commits rewrite the same few pages, so a longer log means far fewer of them to copy and sync.
  await db.query`pragma wal_autocheckpoint = 12000`;
  await db.query`pragma cache_size = -16000`;
}

async function* rowsOf(db: Database, table: string, pageSize: number): AsyncGenerator<Row[]> {
  const after = (last?: Row): Sql => sql`
    select rowid as row_id, * from ${raw(table)} where rowid > ${last?.row_id ?? 0} order by rowid`;
  for await (const page of db.pages(pageSize, after))
    yield page.map(({ row_id: _, ...row }) => row);
}
