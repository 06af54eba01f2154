import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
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
import type { Database } from '../database.js';
import { empty, raw, type Sql, sql } from '../sql.js';
import {
  HAS_DOCUMENT,
  type HostRow,
  type Queue,
  REQUEST_COLUMNS,
  type RequestRow,
  rankQueue,
  requestOf,
  savePace,
  timeAt,
} from './queue.js';

/** The least wait to ask for while a host that is ready is locked by another writer. */
const WAIT_FOR_LOCK = 10;

const MOST_HOSTS = 100_000;

type LentRow = RequestRow & {
  attempts: number;
  checks: number;
  version: string | null;
  copy: Lease['copy'] | null;
};

/** A URL that was stored once and has no document has had it removed. */
const COPY = sql`case when checks = 0 then null when not ${HAS_DOCUMENT} then 'removed'
  when (select abridged from documents where id = url) = 1 then 'abridged' end`;

export async function lend(queue: Queue, { limit, duration, host }: LeaseOptions): Promise<Offer> {
  const { db, crawl } = queue;
  const isOurs = sql`crawl = ${crawl} ${host === undefined ? empty : sql`and host = ${host}`}`;
  const now = await timeAt(queue);
  await wake(queue, now);
  const ready = await db.query<HostRow>`
    select host, pace from crawl_queues join crawl_hosts using (host)
    where ${isOurs} and ready_at <= ${now}
    order by priority desc, serial limit ${raw(`${Math.min(Math.floor(limit), MOST_HOSTS)}`)}
    ${db.engine.rowLock('for update of crawl_hosts skip locked')}`;
  const leases: Lease[] = [];
  for (const [index, row] of ready.entries()) {
    const keptForOthers = ready.length - index - 1;
    const most = limit - leases.length - keptForOthers;
    leases.push(...(await lendFrom(queue, row, most, now, duration)));
  }
  // Finding the next chance reads every queue, which is cheap only once no more hosts are ready.
  if (limit > 0 && leases.length === limit) return { leases, wait: 0 };
  const next = await nextChance(db, isOurs);
  const least = ready.length === 0 && limit > 0 ? WAIT_FOR_LOCK : 0;
  return { leases, wait: next === null ? null : Math.max(least, next - now) };
}

/** Ends rests and takes back lapsed leases, of any crawl: they may be holding up a shared host. */
async function wake(queue: Queue, now: number): Promise<void> {
  const { db } = queue;
  const due = await db.query<HostRow & { serial: number; crawl: string; state: string }>`
    select serial, crawl, state, host, pace from crawl_urls join crawl_hosts using (host)
    where due_at <= ${now} ${db.engine.rowLock('for update skip locked')}`;
  const paces = new Map<string, Pace>();
  for (const { serial, crawl, state, host, pace } of due) {
    await db.query`
      update crawl_urls set state = 'waiting', due_at = null, token = null where serial = ${serial}`;
    await rankQueue({ ...queue, crawl }, host);
    if (state === 'lent') paces.set(host, afterLapse(paces.get(host) ?? JSON.parse(pace), now));
  }
  for (const [host, pace] of paces) await savePace(queue, host, pace);
}

async function lendFrom(
  queue: Queue,
  { host, pace }: HostRow,
  most: number,
  now: number,
  duration: number,
): Promise<Lease[]> {
  const paces: Pace[] = [JSON.parse(pace)];
  while (paces.length <= most && readyAt(paces[paces.length - 1]) <= now) {
    paces.push(afterLease(paces[paces.length - 1], now));
  }
  // It names this process, so that its death need not be waited out.
  const token = `${hostname()} ${process.pid} ${randomUUID()}`;
  const rows = await queue.db.query<LentRow>`
    update crawl_urls set state = 'lent', token = ${token}, due_at = ${now + Math.ceil(duration)}
    where serial in (
      select serial from crawl_urls where state = 'waiting' and crawl = ${queue.crawl} and host = ${host}
      order by priority desc, serial limit ${raw(`${paces.length - 1}`)}
    ) returning serial, ${REQUEST_COLUMNS}, attempts, checks, version, ${COPY} as copy`;
  await savePace(queue, host, paces[rows.length]);
  await rankQueue(queue, host);
  return rows
    .sort((a, b) => b.priority - a.priority || a.serial - b.serial)
    .map((row) => ({
      request: requestOf(row),
      token,
      attempts: row.attempts,
      wasStored: row.checks > 0,
      version: JSON.parse(row.version ?? 'null'),
      ...(row.copy && queue.hasDocuments && { copy: row.copy }),
    }));
}

/** When a host is next ready or a URL next due; null if nothing is left. */
async function nextChance(db: Database, isOurs: Sql): Promise<number | null> {
  const [{ ready, due, lapse }] = await db.query<Record<string, number | null>>`
    select
      (select min(ready_at) from crawl_queues join crawl_hosts using (host) where ${isOurs}) as ready,
      (select min(due_at) from crawl_urls where due_at is not null and ${isOurs}) as due,
      (select min(due_at) from crawl_urls where due_at is not null and state = 'lent') as lapse`;
  // A host that another crawl is using is free, at the latest, when that crawl's lease lapses.
  const times = [ready === NEVER ? (lapse ?? 0) : ready, due].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Lets the leases of this machine's dead processes lapse now. A wrong guess costs one refetch. */
export async function expireOrphanedLeases(db: Database): Promise<void> {
  const held = await db.query<{ token: string }>`
    select distinct token from crawl_urls where due_at is not null and state = 'lent'`;
  for (const { token } of held) {
    const [machine, pid] = token.split(' ');
    if (machine !== hostname() || isRunning(Number(pid))) continue;
    await db.query`update crawl_urls set due_at = 0 where due_at is not null and token = ${token}`;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
