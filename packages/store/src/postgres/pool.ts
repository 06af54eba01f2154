import pLimit from 'p-limit';
import pg from 'pg';
import type { Connection, Engine, Outcome } from '../database.js';
import { Deadlock, StoreError, type StoreErrorCode } from '../errors.js';

/** Our tables have a schema to themselves, so they can share a database with anything. */
export const SCHEMA = 'weblode';

const MAX_CONNECTIONS = 8;
const CONNECT_TIMEOUT_MS = 15_000;
// The server ends the transaction of a process that has frozen, which frees its locks. Indexing
// the largest document takes minutes, so only a crawl's queue asks for a shorter limit.
const SESSION_SETTINGS = `set search_path = ${SCHEMA}; set idle_in_transaction_session_timeout = '1h'`;

/** A pool that outlives a restart of the server, and whose failures are `StoreError`s. */
export function createPool(url: string, location: string): Pick<Engine, 'lend' | 'close'> {
  const configured = new WeakSet<pg.PoolClient>();
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'weblode',
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    types: bigintsAsNumbers(),
  });
  // A lost connection also fails its next query; unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<pg.PoolClient> {
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      if (!configured.has(client)) await client.query(SESSION_SETTINGS);
      configured.add(client);
      return client;
    } catch (error) {
      client?.release(true);
      const explained = explain(error, location);
      throw explained instanceof StoreError ? explained : unreachable(explained, location);
    }
  }

  async function lend<Result>(work: (lent: Connection) => Result): Promise<Awaited<Result>> {
    if (pool.ending) throw new Error('The store is closed.');
    const client = await connect();
    // A client takes one query at a time, and a transaction's work may ask for several at once.
    const inTurn = pLimit(1);
    let isLost = false;
    async function run(sql: string, values: unknown[]): Promise<Outcome> {
      let place = 0;
      const numbered = sql.replaceAll('?', () => `$${++place}`);
      const { rows, rowCount } = await client.query(numbered, values).catch((error) => {
        const explained = explain(error, location);
        isLost ||= explained.code === 'unreachable-database';
        throw explained;
      });
      return { rows, count: rowCount ?? 0 };
    }
    try {
      return await work({ run: (sql, values) => inTurn(run, sql, values) });
    } finally {
      client.release(isLost);
    }
  }

  let closing: Promise<void> | undefined;
  return { lend, close: () => (closing ??= pool.end()) };
}

/** Keys, counts and times all fit in a double, and SQLite returns them as numbers. */
function bigintsAsNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

/** The URL as it may be printed: no password, and no query, which can hold one too. */
export function withoutSecrets(url: string): string {
  // libpq's `user@/name?host=/socket` has a user and no host, which a WHATWG URL may not.
  const withHost = url.replace(/^([^/]*\/\/[^/?#]*@)(?=[/?]|$)/, '$1localhost');
  const parsed = URL.parse(withHost);
  // An unescaped `/`, `?` or `#` in a password makes part of it read as the host or the path.
  if (!parsed || (!parsed.username && url.includes('@')) || parsed.pathname.includes('@')) {
    throw new StoreError(
      'unreachable-database',
      'The database URL is not of the form postgres://user:password@host:port/name. Percent-encode any / ? # or @ in the password.',
    );
  }
  const user = parsed.username && `${parsed.username}@`;
  return `${parsed.protocol}//${user}${withHost === url ? parsed.host : ''}${parsed.pathname}`;
}

export const USE_UTF8 =
  'Use a database made by `createdb --encoding=UTF8 --locale=C --template=template0`.';

// Keyed by the start of the SQLSTATE.
const EXPLANATIONS: readonly [RegExp, StoreErrorCode, string][] = [
  [/^(?:08|57P|25P03|53300)/, 'unreachable-database', 'Check that the server is running.'],
  [/^3D000/, 'missing-database', 'Create it first, with `createdb`.'],
  [/^28/, 'access-denied', 'Check the user and password.'],
  [/^22P05/, 'database-encoding', USE_UTF8],
  [
    /^(?:42501|3F000)/,
    'access-denied',
    'The user must own, or be able to create, the schema "weblode".',
  ],
  [/^25006/, 'read-only-database', 'Connect to the primary server.'],
  [/^(?:40|55P03)/, 'database-busy', 'Try again.'],
  [/^53100/, 'disk-full', 'What was stored is safe; free some space and run the command again.'],
];

type CodedError = Error & { code?: string };

/** Turns the failures that a user can mend into a `StoreError`, and returns any other as it is. */
function explain(error: unknown, location: string): CodedError {
  const failure: CodedError = error instanceof Error ? error : new Error(String(error));
  if (!(failure instanceof pg.DatabaseError)) {
    // What does not come from the server comes from the socket, or from a fault of ours.
    if (failure instanceof TypeError) return failure;
    return /password/i.test(failure.message)
      ? new StoreError(
          'access-denied',
          `${location} asks for a password. Add it to the URL, or set PGPASSWORD.`,
        )
      : unreachable(failure, location);
  }
  for (const [state, code, advice] of EXPLANATIONS) {
    if (state.test(failure.code ?? '')) {
      const Kind = failure.code === '40P01' ? Deadlock : StoreError;
      return new Kind(code, `${location}: ${failure.message}. ${advice}`, { cause: error });
    }
  }
  return failure;
}

function unreachable(cause: CodedError, location: string): StoreError {
  return new StoreError(
    'unreachable-database',
    `Cannot reach ${location}: ${cause.message || cause.code}. Check the address, and that the server is running.`,
    { cause },
  );
}
