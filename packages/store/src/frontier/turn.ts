import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../engine.js';
import { StoreError } from '../errors.js';
import { sessionOf } from '../session.js';
import type { Store } from '../store.js';
import { rowsOf } from './rows.js';

const MOST_TRIES = 5;

/** One crawl's place in a store. */
export interface Place {
  readonly store: Store;
  readonly crawl: string;
  readonly depth?: number;
  readonly clock?: () => number;
}

/** One transaction on a crawl's frontier. */
export interface Turn extends Place {
  readonly db: Database;
  /** Whether other writers run at the same time. SQLite lets in one at a time. */
  readonly shared: boolean;
}

/** Runs `work` in a transaction, again if PostgreSQL chose it to end a deadlock. */
export async function takeTurn<Result>(
  place: Place,
  work: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  const shared = sessionOf(place.store).engine.name === 'postgres';
  for (let tries = 1; ; tries++) {
    try {
      return await place.store.transaction((store) =>
        work({ ...place, store, shared, db: sessionOf(store).db }),
      );
    } catch (error) {
      const isDeadlock = shared && error instanceof StoreError && error.code === 'database-busy';
      if (!isDeadlock || tries === MOST_TRIES) throw error;
    }
  }
}

/** Machines disagree about the time, so all who share a server use its clock. */
export async function timeAt({ store, clock }: Place): Promise<number> {
  const { engine, db } = sessionOf(store);
  if (clock || engine.name === 'sqlite') return (clock ?? Date.now)();
  const [{ now }] = await rowsOf<{ now: number }>(
    db,
    sql`select floor(extract(epoch from clock_timestamp()) * 1000) as now`,
  );
  return now;
}

export function locking({ shared }: Turn, clause: RawBuilder<unknown>): RawBuilder<unknown> {
  return shared ? clause : sql``;
}
