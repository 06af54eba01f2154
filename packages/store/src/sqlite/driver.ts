import { CompiledQuery, type DatabaseConnection, type Driver } from 'kysely';
import type { SqliteConnection } from './connection.js';

/** Lends the one connection to a query or transaction at a time, in order of asking. */
export class SqliteDriver implements Driver {
  readonly #connection: SqliteConnection;
  readonly #waiting: (() => void)[] = [];
  #lent = false;

  constructor(connection: SqliteConnection) {
    this.#connection = connection;
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#lent) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#lent = true;
    return this.#connection;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#lent = false;
  }

  async beginTransaction(): Promise<void> {
    // A transaction that takes the write lock later cannot wait for it, and would fail instead.
    await this.#connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.#connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    this.#connection.rollBack();
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#connection.close();
    await this.releaseConnection();
  }
}
