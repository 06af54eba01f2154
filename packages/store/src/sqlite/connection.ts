import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { Connection, Outcome } from '../database.js';
import { StoreError, type StoreErrorCode } from '../errors.js';

const LOCK_WAIT_MS = 30_000;
const MAX_CACHED_STATEMENTS = 200;
// Keyed by SQLite's own wording.
const EXPLANATIONS: readonly [RegExp, StoreErrorCode, string][] = [
  [/not a database/, 'not-a-database', 'is not a Weblode database, so it was left alone.'],
  [/malformed/, 'damaged-database', 'is damaged. Restore a copy, or try `sqlite3 .recover`.'],
  [
    /unable to open/,
    'unreachable-database',
    'cannot be opened. Is it a file that you may read, or in a folder that you may write?',
  ],
  [
    /readonly/,
    'read-only-database',
    'is read-only. Check the permissions of the file, its folder, and any -wal or -shm file beside it.',
  ],
  [/is locked/, 'database-busy', 'is being written by another process. Try again when it ends.'],
  [
    /disk is full|disk I\/O error/,
    'disk-full',
    'cannot be written: the disk is full or failing. What was stored is safe; free some space and run the command again.',
  ],
];

interface Prepared {
  statement: StatementSyncInstance;
  returnsRows: boolean;
}

export class SqliteConnection implements Connection {
  readonly #path: string;
  readonly #locate: () => string;
  readonly #statements = new Map<string, Prepared>();
  #open: { source: string; database: DatabaseSyncInstance } | undefined;
  #isClosed = false;

  /** Messages name `path`. `locate` says what to open, and is asked again between transactions. */
  constructor(path: string, locate: () => string) {
    this.#path = path;
    this.#locate = locate;
  }

  run(sql: string, values: unknown[]): Outcome {
    try {
      const { statement, returnsRows } = this.#prepare(this.#database(), sql);
      if (returnsRows) return { rows: statement.all(...values), count: 0 };
      return { rows: [], count: Number(statement.run(...values).changes) };
    } catch (cause) {
      const known = EXPLANATIONS.find(([wording]) => wording.test((cause as Error).message));
      throw known ? new StoreError(known[1], `${this.#path} ${known[2]}`, { cause }) : cause;
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#release();
  }

  #release(): void {
    this.#statements.clear();
    this.#open?.database.close();
    this.#open = undefined;
  }

  #database(): DatabaseSyncInstance {
    if (this.#isClosed) throw new Error('The store is closed.');
    const open = this.#open;
    if (open?.database.isTransaction) return open.database;
    const source = this.#locate();
    if (open?.source === source) return open.database;
    this.#release();
    const database = new DatabaseSync(source, { timeout: LOCK_WAIT_MS });
    if (source.endsWith(UNSHARED)) database.exec('pragma locking_mode = exclusive');
    this.#open = { source, database };
    return database;
  }

  #prepare(database: DatabaseSyncInstance, sql: string): Prepared {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
      const statement = database.prepare(sql);
      prepared = { statement, returnsRows: statement.columns().length > 0 };
      this.#statements.set(sql, prepared);
    }
    return prepared;
  }
}

// Even to read, SQLite makes `-wal` and `-shm` files with the database's permissions. It cannot in a
// read-only folder, and beside a read-only file they would stay and block the next writer.

/** Ends the URI of a file whose log has no `-shm` index, which must then be built in memory. */
const UNSHARED = '&vfs=unix-none';

export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    for (const each of [path, dirname(realpathSync(path))]) accessSync(each, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}

/**
 * A URI by which the file can be read with nothing written. An `immutable` file is read without
 * locks or its log, so the URI changes, and must be opened anew, once its owner writes to it.
 */
export function readOnlyUri(path: string): string {
  const file = realpathSync(path);
  const uri = `${pathToFileURL(file)}?mode=ro`;
  if (!existsSync(`${file}-wal`)) return `${uri}&immutable=1&modified=${statSync(file).mtimeMs}`;
  return existsSync(`${file}-shm`) ? uri : uri + UNSHARED;
}
