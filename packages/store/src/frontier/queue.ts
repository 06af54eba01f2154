import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { sql } from 'kysely';
import type { Database } from '../engine.js';
import { type Session, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import { rowsOf } from './rows.js';

/** A process that stands still for longer has frozen, and loses its locks. */
const LONGEST_PAUSE_MS = 20_000;
/** Indexing a large page is no such pause. It may be compressed, so this is generous. */
const BYTES_INDEXED_A_MS = 20;

/** One crawl's queue in a store. */
export interface Queue {
  readonly store: Store;
  readonly crawl: string;
  readonly depth?: number;
  /** Whether each page that is stored becomes a document, with its URL as id. */
  readonly hasDocuments?: boolean;
  readonly clock?: () => number;
}

export interface QueueTransaction extends Queue, Session {}

/** `largest` is the size of the largest response that `work` stores. */
export function inTransaction<Result>(
  queue: Queue,
  work: (transaction: QueueTransaction) => Promise<Result>,
  largest = 0,
): Promise<Result> {
  return queue.store.transaction(async (store) => {
    const { engine, db } = sessionOf(store);
    await engine.limitPauses(db, LONGEST_PAUSE_MS + Math.ceil(largest / BYTES_INDEXED_A_MS));
    return work({ ...queue, store, engine, db });
  });
}

export async function timeAt({ store, clock }: Queue): Promise<number> {
  const { engine, db } = sessionOf(store);
  return clock ? clock() : engine.now(db);
}

/** Names the process that holds a lease, so that its death need not be waited out. */
export function newToken(): string {
  return `${hostname()} ${process.pid} ${randomUUID()}`;
}

/** Lets the leases of this machine's dead processes lapse now. A wrong guess costs one refetch. */
export async function expireOrphanedLeases(db: Database): Promise<void> {
  const held = await rowsOf<{ token: string }>(
    db,
    sql`select distinct token from crawl_urls where due_at is not null and state = 'lent'`,
  );
  for (const { token } of held) {
    const [machine, pid] = token.split(' ');
    if (machine !== hostname() || isRunning(Number(pid))) continue;
    await sql`update crawl_urls set due_at = 0 where due_at is not null and token = ${token}`.execute(
      db,
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
