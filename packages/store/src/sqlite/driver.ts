import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import { StoreError, type StoreErrorCode } from '../errors.js';
import { storable } from '../storable.js';
import { UNSHARED } from './read-only.js';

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

/** The one connection, which is lent to a query or transaction at a time, in order of asking. */
export class SqliteDriver implements Driver, DatabaseConnection {
  readonly #path: string;
  readonly #locate: () => string;
  readonly #statements = new Map<string, Prepared>();
  readonly #waiting: (() => void)[] = [];
  #isLent = false;
  #open: { source: string; database: DatabaseSyncInstance } | undefined;

  /** Messages name `path`. `locate` says what to open, and is asked again between transactions. */
  constructor(path: string, locate: () => string) {
    this.#path = path;
    this.#locate = locate;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#isLent) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#isLent = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#isLent = this.#waiting.length > 0;
    this.#waiting.shift()?.();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.run(sql, parameters);
  }

  run<Row>(sql: string, parameters: readonly unknown[]): QueryResult<Row> {
    try {
      const { statement, returnsRows } = this.#prepare(this.#database(), sql);
      const values = parameters.map(storable);
      if (returnsRows) return { rows: statement.all(...values) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
    } catch (error) {
      throw explainSqliteError(error, this.#path);
    }
  }

  /** An open cursor would hold the only connection, so long reads go page by page instead. */
  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  /** A transaction that takes the write lock later cannot wait for it, and would fail instead. */
  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  /** SQLite rolls back by itself on some errors, a full disk among them. */
  async rollbackTransaction(): Promise<void> {
    if (this.#open?.database.isTransaction) this.#open.database.exec('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#close();
    await this.releaseConnection();
  }

  #close(): void {
    this.#statements.clear();
    this.#open?.database.close();
    this.#open = undefined;
  }

  #database(): DatabaseSyncInstance {
    const open = this.#open;
    if (open?.database.isTransaction) return open.database;
    const source = this.#locate();
    if (open?.source === source) return open.database;
    this.#close();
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

/** Turns the failures that a user can mend into a `StoreError`, and returns any other as it is. */
function explainSqliteError(error: unknown, path: string): unknown {
  if (!(error instanceof Error)) return error;
  for (const [wording, code, explanation] of EXPLANATIONS) {
    if (wording.test(error.message)) {
      return new StoreError(code, `${path} ${explanation}`, { cause: error });
    }
  }
  return error;
}
