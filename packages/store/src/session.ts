import { setTimeout } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Engine } from './engine.js';
import { Deadlock } from './errors.js';
import type { Tables } from './tables.js';

/** An engine with a handle on it: the whole database, or one transaction. */
export interface Session {
  readonly engine: Engine;
  readonly db: Kysely<Tables>;
  /** Answers the selectors that take an analysis, as `OpenOptions.resolve` does. */
  readonly resolve?: (selector: string) => Promise<readonly string[]>;
}

// Held apart from the Store, so that no SQL type becomes part of the public API.
const sessions = new WeakMap<object, Session>();

export function attachSession(store: object, session: Session): void {
  sessions.set(store, session);
}

export function sessionOf(store: object): Session {
  const session = sessions.get(store);
  if (!session) throw new TypeError('Expected a store made by openStore().');
  return session;
}

const MOST_TRIES = 20;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;

/**
 * Runs `work` in the transaction that `db` already is, or else in a new one, which is run again
 * from the start if it loses a deadlock.
 */
export async function atomically<Result, Schema = Tables>(
  db: Kysely<Schema>,
  work: (transaction: Kysely<Schema>) => Promise<Result>,
): Promise<Result> {
  if (db.isTransaction) return work(db);
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (!(error instanceof Deadlock) || tries === MOST_TRIES) throw error;
      // At once, it would lock again the very rows that the winner has yet to reach.
      await setTimeout(
        Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS) * (1 + Math.random()),
      );
    }
  }
}
