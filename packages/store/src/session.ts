import type { Kysely } from 'kysely';
import type { Engine } from './engine.js';
import type { Tables } from './tables.js';

/** An engine with a handle on it: the whole database, or one transaction. */
export interface Session<More = unknown> {
  readonly engine: Engine;
  readonly db: Kysely<Tables & More>;
}

// Held apart from the Store, so that no SQL type becomes part of the public API.
const sessions = new WeakMap<object, Session>();

export function attachSession(store: object, session: Session): void {
  sessions.set(store, session);
}

/** The session behind a store, typed with the further tables that the caller knows. */
export function sessionOf<More = unknown>(store: object): Session<More> {
  const session = sessions.get(store);
  if (!session) throw new TypeError('Expected a store made by openStore().');
  return session as unknown as Session<More>;
}

/** Runs `work` in the transaction that `db` already is, or else in a new one. */
export function atomically<Result, Schema = Tables>(
  db: Kysely<Schema>,
  work: (transaction: Kysely<Schema>) => Promise<Result>,
): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
