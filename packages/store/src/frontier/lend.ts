import {
  afterLapse,
  afterLease,
  type Lease,
  type LeaseOptions,
  NEVER,
  type Offer,
  type Pace,
  readyAt,
} from '@weblode/crawler/frontier';
import { type RawBuilder, sql } from 'kysely';
import { type HostRow, rankQueue, savePace } from './hosts.js';
import { newToken, type QueueTransaction, timeAt } from './queue.js';
import {
  HAS_DOCUMENT,
  REQUEST_COLUMNS,
  type RequestRow,
  requestOf,
  rowsOf,
  type StateRow,
} from './rows.js';

/** The least wait to ask for while a host that is ready is locked by another writer. */
const WAIT_FOR_LOCK = 10;

type LentRow = RequestRow & {
  attempts: number;
  checks: number;
  version: string | null;
  copy: Lease['copy'] | null;
};

/** A URL that was stored once and has no document has had it removed. */
const COPY = sql`case when checks = 0 then null when not ${HAS_DOCUMENT} then 'removed'
  when (select abridged from documents where id = url) = 1 then 'abridged' end`;

export async function lend(
  transaction: QueueTransaction,
  { limit, duration, host }: LeaseOptions,
): Promise<Offer> {
  const now = await timeAt(transaction);
  await wake(transaction, now);
  const ready = await readyHosts(transaction, now, limit, host);
  const leases: Lease[] = [];
  for (const [index, row] of ready.entries()) {
    const keptForOthers = ready.length - index - 1;
    leases.push(
      ...(await lendFrom(transaction, row, limit - leases.length - keptForOthers, now, duration)),
    );
  }
  // Finding the next chance reads every queue, which is cheap only once no more hosts are ready.
  if (limit > 0 && leases.length === limit) return { leases, wait: 0 };
  const next = await nextChance(transaction, host);
  const least = ready.length === 0 && limit > 0 ? WAIT_FOR_LOCK : 0;
  return { leases, wait: next === null ? null : Math.max(least, next - now) };
}

/** Ends rests and takes back lapsed leases, of any crawl: they may be holding up a shared host. */
async function wake(transaction: QueueTransaction, now: number): Promise<void> {
  const due = await rowsOf<HostRow & StateRow & { serial: number }>(
    transaction.db,
    sql`select serial, crawl, state, host, pace from crawl_urls join crawl_hosts using (host)
        where due_at <= ${now} ${transaction.engine.rowLock(sql`for update skip locked`)}`,
  );
  const paces = new Map<string, Pace>();
  for (const { serial, crawl, state, host, pace } of due) {
    await sql`update crawl_urls set state = 'waiting', due_at = null, token = null where serial = ${serial}`.execute(
      transaction.db,
    );
    await rankQueue({ ...transaction, crawl }, host);
    if (state === 'lent') paces.set(host, afterLapse(paces.get(host) ?? JSON.parse(pace), now));
  }
  for (const [host, pace] of paces) await savePace(transaction, host, pace);
}

function readyHosts(
  transaction: QueueTransaction,
  now: number,
  limit: number,
  host?: string,
): Promise<HostRow[]> {
  return rowsOf(
    transaction.db,
    sql`select host, pace from crawl_queues join crawl_hosts using (host)
        where ${within(transaction, host)} and ready_at <= ${now}
        order by priority desc, serial limit cast(${limit} as integer)
        ${transaction.engine.rowLock(sql`for update of crawl_hosts skip locked`)}`,
  );
}

async function lendFrom(
  transaction: QueueTransaction,
  { host, pace }: HostRow,
  most: number,
  now: number,
  duration: number,
): Promise<Lease[]> {
  const paces: Pace[] = [JSON.parse(pace)];
  while (paces.length <= most && readyAt(paces[paces.length - 1]) <= now) {
    paces.push(afterLease(paces[paces.length - 1], now));
  }
  const token = newToken();
  const rows = await rowsOf<LentRow>(
    transaction.db,
    sql`update crawl_urls set state = 'lent', token = ${token}, due_at = ${now + Math.ceil(duration)}
        where serial in (
          select serial from crawl_urls where state = 'waiting' and ${within(transaction, host)}
          order by priority desc, serial limit ${sql.lit(paces.length - 1)}
        ) returning ${REQUEST_COLUMNS}, attempts, checks, version, ${COPY} as copy`,
  );
  await savePace(transaction, host, paces[rows.length]);
  await rankQueue(transaction, host);
  return rows
    .sort((a, b) => b.priority - a.priority || a.serial - b.serial)
    .map((row) => ({
      request: requestOf(row),
      token,
      attempts: row.attempts,
      wasStored: row.checks > 0,
      version: JSON.parse(row.version ?? 'null'),
      ...(row.copy && transaction.hasDocuments && { copy: row.copy }),
    }));
}

/** When a host is next ready or a URL next due; null if nothing is left. */
async function nextChance(transaction: QueueTransaction, host?: string): Promise<number | null> {
  const [{ ready, due, lapse }] = await rowsOf<Record<string, number | null>>(
    transaction.db,
    sql`select
          (select min(ready_at) from crawl_queues join crawl_hosts using (host) where ${within(transaction, host)}) as ready,
          (select min(due_at) from crawl_urls where due_at is not null and ${within(transaction, host)}) as due,
          (select min(due_at) from crawl_urls where due_at is not null and state = 'lent') as lapse`,
  );
  // A host that another crawl is using is free, at the latest, when that crawl's lease lapses.
  const times = [ready === NEVER ? (lapse ?? 0) : ready, due].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

function within({ crawl }: QueueTransaction, host: string | undefined): RawBuilder<unknown> {
  return host === undefined ? sql`crawl = ${crawl}` : sql`crawl = ${crawl} and host = ${host}`;
}
