import {
  afterReturn,
  type Completion,
  LAST,
  type Lease,
  type Pace,
  type Retry,
} from '@weblode/crawler/frontier';
import { list } from '../sql.js';
import type { Store } from '../store.js';
import { discover, queued } from './discover.js';
import { lockHosts, type Queue, rankQueue, savePace, timeAt } from './queue.js';

export interface Completed<Content> {
  readonly lease: Lease;
  readonly completion: Completion<Content>;
}

/** Writes what came of some URLs, through the transaction that also marks them done. */
export type CommitPages<Content> = (
  store: Store,
  completed: readonly Completed<Content>[],
) => Promise<unknown>;

export type Settlement<Content> =
  Completed<Content> | { readonly lease: Lease; readonly retry: Retry };

/** Says for each settlement whether its lease still held. One that did not has no effect. */
export async function settle<Content>(
  transaction: Queue,
  settlements: readonly Settlement<Content>[],
  commit?: CommitPages<Content>,
): Promise<boolean[]> {
  const held = await fence(transaction, settlements);
  const completed = held.filter((each) => 'completion' in each);
  // The heavy writing comes before the hosts are locked, since other crawlers wait for those.
  if (completed.length > 0) await commit?.(transaction.store, completed);

  const links = held.flatMap((each) => termsOf(each).links ?? []);
  const own = held.map(({ lease }) => lease.request);
  const paces = await lockHosts(transaction, [...own, ...queued(links)]);
  const now = await timeAt(transaction);
  for (const each of held) {
    const { host } = each.lease.request;
    paces.set(host, afterReturn(paces.get(host) as Pace, now, termsOf(each).report));
    await ('completion' in each
      ? finish(transaction, each, now)
      : handBack(transaction, each.lease, each.retry, now));
  }
  for (const host of new Set(own.map(({ host }) => host))) {
    await savePace(transaction, host, paces.get(host) as Pace);
  }
  await discover(transaction, links);
  return settlements.map((each) => held.includes(each));
}

/** Locks the URLs whose tokens still match, so that nobody can take them back from here on. */
async function fence<Each extends { lease: Lease }>(
  { db }: Queue,
  settlements: readonly Each[],
): Promise<Each[]> {
  const keys = settlements.map(({ lease }) => lease.request.key);
  const rows = await db.query`
    select key, token from crawl_urls where key in ${list(keys)}
    ${db.engine.rowLock('order by serial for update')}`;
  const tokens = new Map(rows.map(({ key, token }) => [key, token]));
  return settlements.filter(
    ({ lease }) =>
      tokens.get(lease.request.key) === lease.token && tokens.delete(lease.request.key),
  );
}

async function finish(
  { db }: Queue,
  { lease, completion }: Completed<unknown>,
  now: number,
): Promise<void> {
  const { outcome, reason, detail, status, type, size } = completion;
  // A page that merely failed this time still has its document.
  const version = completion.version ?? (outcome === 'failed' ? lease.version : null);
  const changed = outcome === 'stored' && lease.version?.textDigest !== version?.textDigest;
  // A later visit starts a new chain of redirects, and must not take the old one for a loop.
  const { redirects: _, replaces: __, ...trail } = lease.request.trail;
  await db.query`
    update crawl_urls
    set state = ${outcome}, reason = ${reason}, detail = ${detail}, status = ${status}, type = ${type},
      size = ${size}, version = ${version && JSON.stringify(version)}, trail = ${JSON.stringify(trail)},
      checks = checks + ${completion.version ? 1 : 0}, changes = changes + ${changed ? 1 : 0},
      ended_at = ${now}, attempts = 0, due_at = null, token = null
    where key = ${lease.request.key}`;
}

async function handBack(
  queue: Queue,
  { request }: Lease,
  retry: Retry,
  now: number,
): Promise<void> {
  const { after, cause, last } = retry;
  await queue.db.query`
    update crawl_urls
    set state = ${after ? 'resting' : 'waiting'}, due_at = ${after ? now + Math.ceil(after) : null},
      token = null, priority = coalesce(${last ? LAST : null}, priority),
      attempts = attempts + ${cause ? 1 : 0}, reason = ${cause?.reason}, detail = ${cause?.detail}
    where key = ${request.key}`;
  if (!after) await rankQueue(queue, request.host);
}

function termsOf(settlement: Settlement<unknown>): Retry {
  return 'completion' in settlement ? settlement.completion : settlement.retry;
}
