// `crawl_hosts` has each host's pace, which all crawls share. `crawl_queues` has, for each crawl
// and host with URLs waiting, the rank of the best. A host's row is also the lock on its queues.
import { NEW_HOST, type Pace, readyAt } from '@weblode/crawler/frontier';
import { sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { QueueTransaction } from './queue.js';
import { rowsOf } from './rows.js';

export interface HostRow {
  host: string;
  pace: string;
}

/** Locks hosts, always in the same order, and returns their paces. */
export async function lockHosts(
  transaction: QueueTransaction,
  hosts: Iterable<string>,
): Promise<Map<string, Pace>> {
  const paces = new Map<string, Pace>();
  for (const batch of inBatches([...new Set(hosts)].sort())) {
    const select = sql`
      select host, pace from crawl_hosts where host in (${sql.join(batch)})
      order by host ${transaction.engine.rowLock(sql`for update`)}`;
    let rows = await rowsOf<HostRow>(transaction.db, select);
    if (rows.length < batch.length) {
      const values = batch.map((host) => sql`(${host}, ${JSON.stringify(NEW_HOST)}, 0)`);
      await sql`insert into crawl_hosts values ${sql.join(values)} on conflict do nothing`.execute(
        transaction.db,
      );
      rows = await rowsOf<HostRow>(transaction.db, select);
    }
    for (const { host, pace } of rows) paces.set(host, JSON.parse(pace));
  }
  return paces;
}

export async function savePace({ db }: QueueTransaction, host: string, pace: Pace): Promise<void> {
  await sql`
    update crawl_hosts set pace = ${JSON.stringify(pace)}, ready_at = ${readyAt(pace)}
    where host = ${host}`.execute(db);
}

/** Call with the host locked, after any change to what waits there. */
export async function rankQueue(
  { db, crawl }: Pick<QueueTransaction, 'db' | 'crawl'>,
  host: string,
): Promise<void> {
  const { numAffectedRows } = await sql`
    insert into crawl_queues
    select crawl, host, priority, serial from crawl_urls
    where state = 'waiting' and crawl = ${crawl} and host = ${host}
    order by priority desc, serial limit 1
    on conflict (crawl, host) do update set priority = excluded.priority, serial = excluded.serial`.execute(
    db,
  );
  if (numAffectedRows) return;
  await sql`delete from crawl_queues where crawl = ${crawl} and host = ${host}`.execute(db);
}
