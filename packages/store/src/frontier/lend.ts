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
import { run } from '../statements.js';
import { type HostRow, rankQueue, savePace } from './hosts.js';
import { newToken, type QueueTransaction, timeAt } from './queue.js';
import {
  HAS_DOCUMENT,
  REQUEST_COLUMNS,
  type RequestRow,
  requestOf,
  type StateRow,
} from './rows.js';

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
const COPY = `case when checks = 0 then null when not ${HAS_DOCUMENT} then 'removed'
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
  const due = await run<HostRow & StateRow & { serial: number }>(
    transaction,
    `select serial, crawl, state, host, pace from crawl_urls join crawl_hosts using (host)
     where due_at <= ? ${transaction.engine.rowLock('for update skip locked')}`,
    now,
  );
  const paces = new Map<string, Pace>();
  for (const { serial, crawl, state, host, pace } of due) {
    await run(
      transaction,
      `update crawl_urls set state = 'waiting', due_at = null, token = null where serial = ?`,
      serial,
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
  const [condition, ...values] = within(transaction, host);
  return run(
    transaction,
    `select host, pace from crawl_queues join crawl_hosts using (host)
     where ${condition} and ready_at <= ? order by priority desc, serial limit ${Math.min(Math.floor(limit), MOST_HOSTS)}
     ${transaction.engine.rowLock('for update of crawl_hosts skip locked')}`,
    ...values,
    now,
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
  const rows = await run<LentRow>(
    transaction,
    `update crawl_urls set state = 'lent', token = ?, due_at = ? where serial in (
       select serial from crawl_urls where state = 'waiting' and crawl = ? and host = ?
       order by priority desc, serial limit ${paces.length - 1}
     ) returning ${REQUEST_COLUMNS}, attempts, checks, version, ${COPY} as copy`,
    ...[token, now + Math.ceil(duration), transaction.crawl, host],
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
  const [condition, ...values] = within(transaction, host);
  const [{ ready, due, lapse }] = await run<Record<string, number | null>>(
    transaction,
    `select
       (select min(ready_at) from crawl_queues join crawl_hosts using (host) where ${condition}) as ready,
       (select min(due_at) from crawl_urls where due_at is not null and ${condition}) as due,
       (select min(due_at) from crawl_urls where due_at is not null and state = 'lent') as lapse`,
    ...values,
    ...values,
  );
  // A host that another crawl is using is free, at the latest, when that crawl's lease lapses.
  const times = [ready === NEVER ? (lapse ?? 0) : ready, due].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** A condition, and its values. */
function within({ crawl }: QueueTransaction, host: string | undefined): string[] {
  return host === undefined ? ['crawl = ?', crawl] : ['crawl = ? and host = ?', crawl, host];
}
