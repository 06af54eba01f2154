import { Database, type Engine } from './database.js';
import { Documents } from './documents/documents.js';
import { mayOnlyRead, StoreError } from './errors.js';
import { migrate } from './migrate.js';

export interface OpenOptions {
  /** Make the database if there is none. Default false, so that reading never leaves one behind. */
  create?: boolean;
  /**
   * Gives the ids that `topic:N` or `is:duplicate` picks. These take an analysis of the documents
   * as they are now, and without it they are refused. `@weblode/corpus` passes one.
   */
  resolve?: (selector: string, store: Store) => Promise<readonly string[]>;
}

export interface Store extends AsyncDisposable {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  readonly documents: Documents;
  /** @internal */
  readonly db: Database;
  /**
   * Commits everything that `work` does through the store it is given, or nothing if it throws.
   * SQLite has one connection, so inside `work` use only that store: the outer one would wait.
   * On PostgreSQL, `work` is run again if it loses a deadlock.
   */
  transaction<Result>(work: (store: Store) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/**
 * Opens a SQLite file or a `postgres://` URL, and migrates a database from an earlier release.
 *
 * @throws {StoreError} `missing-database`, `not-a-database` or `newer-format`, leaving it untouched.
 */
export async function openStore(location: string, options: OpenOptions = {}): Promise<Store> {
  const create = options.create ?? false;
  const db = new Database(await connect(location, create));
  try {
    await migrate(db, create);
    return storeOn(db, options);
  } catch (error) {
    try {
      if (create || !mayOnlyRead(error)) throw error;
      return storeOn(await (await import('./copy/migrated-copy.js')).migratedCopyOf(db), options);
    } finally {
      await db.engine.close();
    }
  }
}

async function connect(location: string, create: boolean): Promise<Engine> {
  // Each engine loads only when named, so that SQLite's users never load `pg`.
  if (/^postgres(?:ql)?:/i.test(location)) {
    const { connectToPostgres } = await import('./postgres/engine.js');
    return connectToPostgres(location);
  }
  const [, scheme] = /^(\w[\w+]+):\/\//.exec(location) ?? [];
  if (scheme || /\bpassword=/.test(location)) {
    throw new StoreError(
      'unreachable-database',
      `A database is a SQLite file or a postgres:// URL, not ${scheme ? `a ${scheme}:// URL` : 'a list of settings'}.`,
    );
  }
  const { connectToSqlite } = await import('./sqlite/engine.js');
  return connectToSqlite(location, create);
}

function storeOn(db: Database, { resolve }: OpenOptions): Store {
  const { location, close } = db.engine;
  const store: Store = {
    location,
    documents: new Documents(db),
    db,
    transaction: (work) => db.atomically((inner) => work(storeOn(inner, { resolve }))),
    close,
    [Symbol.asyncDispose]: close,
  };
  db.resolve = resolve && ((selector) => resolve(selector, store));
  return store;
}
