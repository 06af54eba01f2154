// `crawl_hosts` has each host's pace, which all crawls share. `crawl_queues` has, for each crawl
// and host with URLs waiting, the rank of the best. A host's row is also the lock on its queues.
import { NEW_HOST, type Pace, readyAt } from '@weblode/crawler/frontier';
import { inBatches } from '../batches.js';
import type { Session } from '../session.js';
import { insertRows, placesFor, run } from '../statements.js';
import type { QueueTransaction } from './queue.js';

export interface HostRow {
  host: string;
  pace: string;
}

const BEST_WAITING = `
  select priority, serial from crawl_urls where state = 'waiting' and crawl = ? and host = ?
  order by priority desc, serial limit 1`;
const RANK = `
  insert into crawl_queues values (?, ?, ?, ?)
  on conflict (crawl, host) do update set priority = excluded.priority, serial = excluded.serial`;

/** Locks hosts, always in the same order, and returns their paces. */
export async function lockHosts(
  transaction: QueueTransaction,
  hosts: Iterable<string>,
): Promise<Map<string, Pace>> {
  const paces = new Map<string, Pace>();
  for (const batch of inBatches([...new Set(hosts)].sort())) {
    const select = `
      select host, pace from crawl_hosts where host in ${placesFor(batch)}
      order by host ${transaction.engine.rowLock('for update')}`;
    let rows = await run<HostRow>(transaction, select, ...batch);
    if (rows.length < batch.length) {
      const values = batch.map((host) => [host, JSON.stringify(NEW_HOST), 0]);
      await insertRows(transaction, 'crawl_hosts', values, 'on conflict do nothing');
      rows = await run<HostRow>(transaction, select, ...batch);
    }
    for (const { host, pace } of rows) paces.set(host, JSON.parse(pace));
  }
  return paces;
}

export async function savePace(session: Session, host: string, pace: Pace): Promise<void> {
  const update = 'update crawl_hosts set pace = ?, ready_at = ? where host = ?';
  await run(session, update, JSON.stringify(pace), readyAt(pace), host);
}

/** Call with the host locked, after any change to what waits there. */
export async function rankQueue(queue: Session & { crawl: string }, host: string): Promise<void> {
  const { crawl } = queue;
  const [best] = await run<{ priority: number; serial: number }>(queue, BEST_WAITING, crawl, host);
  if (best) await run(queue, RANK, crawl, host, best.priority, best.serial);
  else await run(queue, 'delete from crawl_queues where crawl = ? and host = ?', crawl, host);
}
