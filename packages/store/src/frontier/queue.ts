// `crawl_hosts` has each host's pace, which all crawls share. `crawl_queues` has, for each crawl
// and host with URLs waiting, the rank of the best. A host's row is also the lock on its queues.

import { type CrawlRequest, NEW_HOST, type Pace, readyAt } from '@weblode/crawler/frontier';
import type { Database } from '../database.js';
import { inBatches, list, type Sql, sql } from '../sql.js';
import type { Store } from '../store.js';

/** One crawl's queue, in a store or in a transaction. */
export interface Queue {
  readonly store: Store;
  readonly db: Database;
  readonly crawl: string;
  readonly depth?: number;
  /** Whether each page that is stored becomes a document, with its URL as id. */
  readonly hasDocuments?: boolean;
  readonly clock?: () => number;
}

/** The columns of `crawl_urls` that make a request, and the order in which URLs were first seen. */
export type RequestRow = Omit<CrawlRequest, 'trail'> & { trail: string; serial: number };
export type HostRow = { host: string; pace: string };

export const REQUEST_COLUMNS = sql`key, url, host, depth, priority, referrer, trail`;
export const HAS_DOCUMENT = sql`exists (select 1 from documents where documents.id = crawl_urls.url)`;

const PAGE_SIZE = 500;
/** A process that stands still for longer has frozen, and loses its locks. */
const LONGEST_PAUSE_MS = 20_000;
/** Indexing a large page is no such pause. It may be compressed, so this is generous. */
const BYTES_INDEXED_A_MS = 20;

export function requestOf(row: RequestRow): CrawlRequest {
  const { url, key, host, depth, priority, referrer, trail } = row;
  return { url, key, host, depth, priority, referrer, trail: JSON.parse(trail) };
}

/** The rows of `crawl_urls` that meet a condition, in the order that they were first seen. */
export function pagesOfUrls<Url>(
  db: Database,
  columns: Sql,
  condition: Sql,
): AsyncGenerator<(Url & { serial: number })[]> {
  const after = (last?: Url & { serial: number }): Sql => sql`
    select serial, ${columns} from crawl_urls
    where serial > ${last?.serial ?? 0} and (${condition}) order by serial`;
  return db.pages(PAGE_SIZE, after);
}

/** `largest` is the size of the largest response that `work` stores. */
export function inTransaction<Result>(
  queue: Queue,
  work: (transaction: Queue) => Promise<Result>,
  largest = 0,
): Promise<Result> {
  return queue.store.transaction(async (store) => {
    const { db } = store;
    await db.engine.limitPauses(db, LONGEST_PAUSE_MS + Math.ceil(largest / BYTES_INDEXED_A_MS));
    return work({ ...queue, store, db });
  });
}

export async function timeAt({ db, clock }: Queue): Promise<number> {
  return clock ? clock() : db.engine.now(db);
}

/** Locks the hosts of these URLs, always in the same order, and returns their paces. */
export async function lockHosts(
  { db }: Queue,
  urls: readonly { host: string }[],
): Promise<Map<string, Pace>> {
  const paces = new Map<string, Pace>();
  for (const batch of inBatches([...new Set(urls.map(({ host }) => host))].sort())) {
    const lock = (): Promise<HostRow[]> => db.query`
      select host, pace from crawl_hosts where host in ${list(batch)}
      order by host ${db.engine.rowLock('for update')}`;
    let rows = await lock();
    if (rows.length < batch.length) {
      const hosts = batch.map((host) => ({ host, pace: JSON.stringify(NEW_HOST), ready_at: 0 }));
      await db.insert('crawl_hosts', hosts, 'on conflict do nothing');
      rows = await lock();
    }
    for (const { host, pace } of rows) paces.set(host, JSON.parse(pace));
  }
  return paces;
}

export async function savePace({ db }: Queue, host: string, pace: Pace): Promise<void> {
  await db.query`
    update crawl_hosts set pace = ${JSON.stringify(pace)}, ready_at = ${readyAt(pace)} where host = ${host}`;
}

/** Call with the host locked, after any change to what waits there. */
export async function rankQueue({ db, crawl }: Queue, host: string): Promise<void> {
  const [best] = await db.query`
    select priority, serial from crawl_urls where state = 'waiting' and crawl = ${crawl} and host = ${host}
    order by priority desc, serial limit 1`;
  if (!best) await db.query`delete from crawl_queues where crawl = ${crawl} and host = ${host}`;
  else {
    await db.query`
      insert into crawl_queues values (${crawl}, ${host}, ${best.priority}, ${best.serial})
      on conflict (crawl, host) do update set priority = excluded.priority, serial = excluded.serial`;
  }
}
