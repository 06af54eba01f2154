import { type Session, sessionOf } from '../session.js';
import type { Store } from '../store.js';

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
