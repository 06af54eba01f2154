import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import { storable } from '../storable.js';
import { explainSqliteError } from './errors.js';

const LOCK_WAIT_MS = 30_000;
const MAX_CACHED_STATEMENTS = 200;

interface Prepared {
  statement: StatementSyncInstance;
  returnsRows: boolean;
}

export function openConnection(path: string): SqliteConnection {
  try {
    const database = new DatabaseSync(path);
    database.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    return new SqliteConnection(database, path);
  } catch (error) {
    throw explainSqliteError(error, path);
  }
}

export class SqliteConnection implements DatabaseConnection {
  readonly #database: DatabaseSyncInstance;
  readonly #path: string;
  readonly #statements = new Map<string, Prepared>();

  constructor(database: DatabaseSyncInstance, path: string) {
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
