import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import pg from 'pg';
import { explainConnectionError, explainQueryError } from './errors.js';

/** Our tables have a schema to themselves, so they can share a database with anything. */
export const SCHEMA = 'weblode';

const MAX_CONNECTIONS = 8;
const CONNECT_TIMEOUT_MS = 15_000;
// The server ends the transaction of a process that has frozen, which frees its locks. Indexing
// the largest document takes minutes, so only a crawl's queue asks for a shorter limit.
const SESSION_SETTINGS = `set search_path = ${SCHEMA}; set idle_in_transaction_session_timeout = '1h'`;

/** A pool that outlives a restart of the server, and whose failures are `StoreError`s. */
export class PoolDriver implements Driver {
  readonly #pool: pg.Pool;
  readonly #location: string;
  readonly #configured = new WeakSet<pg.PoolClient>();

  constructor(url: string, location: string) {
    this.#location = location;
    this.#pool = new pg.Pool({
      connectionString: url,
      application_name: 'weblode',
      max: MAX_CONNECTIONS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      types: bigintsAsNumbers(),
    });
    // A lost connection also fails its next query; unheard, the event would end the process.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    let client: pg.PoolClient | undefined;
    try {
      client = await this.#pool.connect();
      if (!this.#configured.has(client)) await client.query(SESSION_SETTINGS);
      this.#configured.add(client);
      return new PooledConnection(client, this.#location);
    } catch (error) {
      client?.release(true);
      throw explainConnectionError(error, this.#location);
    }
  }

  async releaseConnection(connection: PooledConnection): Promise<void> {
    connection.release();
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin'));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // It fails only on a lost connection, whose transaction the server has undone already.
    await connection.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
  }

  destroy(): Promise<void> {
    return this.#pool.end();
  }
}

class PooledConnection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  readonly #location: string;
  #lost = false;

  constructor(client: pg.PoolClient, location: string) {
    this.#client = client;
    this.#location = location;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows, rowCount } = await this.#client.query(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      const explained = explainQueryError(error, this.#location);
      this.#lost ||= explained.code === 'unreachable-database';
      throw explained;
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  release(): void {
    this.#client.release(this.#lost);
  }
}

/** Keys, counts and times all fit in a double, and SQLite returns them as numbers. */
function bigintsAsNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}
