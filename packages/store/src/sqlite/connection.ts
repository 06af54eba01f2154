import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import { storable } from '../storable.js';
import { explainSqliteError } from './errors.js';

const LOCK_WAIT_MS = 30_000;
const MAX_CACHED_STATEMENTS = 200;

/** The part of the `node:sqlite` interface that we use. */
interface NativeDatabase {
  readonly isTransaction: boolean;
  prepare(sql: string): NativeStatement;
  exec(sql: string): void;
  close(): void;
}

interface NativeStatement {
  columns(): unknown[];
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): { changes: number | bigint };
}

interface NativeModule {
  DatabaseSync: new (path: string) => NativeDatabase;
}

interface Prepared {
  statement: NativeStatement;
  returnsRows: boolean;
}

export async function openConnection(path: string): Promise<SqliteConnection> {
  const { DatabaseSync } = await loadSqlite();
  try {
    const database = new DatabaseSync(path);
    database.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    return new SqliteConnection(database, path);
  } catch (error) {
    throw explainSqliteError(error, path);
  }
}

/** The prebuilt addon behaves alike on every Node; Node's own serves where it has no build. */
async function loadSqlite(): Promise<NativeModule> {
  try {
    return (await import('@photostructure/sqlite')) as unknown as NativeModule;
  } catch (error) {
    const builtIn = process.getBuiltinModule('node:sqlite');
    if (!builtIn) throw error;
    return builtIn as NativeModule;
  }
}

export class SqliteConnection implements DatabaseConnection {
  readonly #database: NativeDatabase;
  readonly #path: string;
  readonly #statements = new Map<string, Prepared>();

  constructor(database: NativeDatabase, path: string) {
    this.#database = database;
    this.#path = path;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { statement, returnsRows } = this.#prepare(sql);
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

  /** SQLite rolls back by itself on some errors, a full disk among them. */
  rollBack(): void {
    if (this.#database.isTransaction) this.#database.exec('rollback');
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
      const statement = this.#database.prepare(sql);
      prepared = { statement, returnsRows: statement.columns().length > 0 };
      this.#statements.set(sql, prepared);
    }
    return prepared;
  }
}
