import {
  afterReturn,
  type Completion,
  LAST,
  type Lease,
  type Pace,
  type Retry,
} from '@weblode/crawler/frontier';
import { placesFor, run } from '../statements.js';
import type { Store } from '../store.js';
import { discover, hostsToQueue } from './discover.js';
import { lockHosts, rankQueue, savePace } from './hosts.js';
import { type QueueTransaction, timeAt } from './queue.js';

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
  transaction: QueueTransaction,
  settlements: readonly Settlement<Content>[],
  commit?: CommitPages<Content>,
): Promise<boolean[]> {
  const held = await fence(transaction, settlements);
  const completed = held.filter((each) => 'completion' in each);
  // The heavy writing comes before the hosts are locked, since other crawlers wait for those.
  if (completed.length > 0) await commit?.(transaction.store, completed);

  const links = held.flatMap((each) => termsOf(each).links ?? []);
  const ownHosts = new Set(held.map(({ lease }) => lease.request.host));
  const paces = await lockHosts(transaction, [...ownHosts, ...hostsToQueue(links)]);
  const now = await timeAt(transaction);
  for (const each of held) {
    const { host } = each.lease.request;
    paces.set(host, afterReturn(paces.get(host) as Pace, now, termsOf(each).report));
    await ('completion' in each
      ? finish(transaction, each, now)
      : handBack(transaction, each.lease, each.retry, now));
  }
  for (const host of ownHosts) await savePace(transaction, host, paces.get(host) as Pace);
  await discover(transaction, links);
  return settlements.map((each) => held.includes(each));
}

/** Locks the URLs whose tokens still match, so that nobody can take them back from here on. */
async function fence<Each extends { lease: Lease }>(
  transaction: QueueTransaction,
  settlements: readonly Each[],
): Promise<Each[]> {
  const keys = settlements.map(({ lease }) => lease.request.key);
  const rows = await run<{ key: string; token: string | null }>(
    transaction,
    `select key, token from crawl_urls where key in ${placesFor(keys)}
     ${transaction.engine.rowLock('order by serial for update')}`,
    ...keys,
  );
  const tokens = new Map(rows.map(({ key, token }) => [key, token]));
  return settlements.filter(
    ({ lease }) =>
      tokens.get(lease.request.key) === lease.token && tokens.delete(lease.request.key),
  );
}

async function finish(
  transaction: QueueTransaction,
  { lease, completion }: Completed<unknown>,
  now: number,
): Promise<void> {
  const {
    outcome,
    reason = null,
    detail = null,
    status = null,
    type = null,
    size = null,
  } = completion;
  // A page that merely failed this time still has its document.
  const version = completion.version ?? (outcome === 'failed' ? lease.version : null);
  const changed = outcome === 'stored' && lease.version?.textDigest !== version?.textDigest;
  // A later visit starts a new chain of redirects, and must not take the old one for a loop.
  const { redirects: _, replaces: __, ...trail } = lease.request.trail;
  await run(
    transaction,
    `update crawl_urls
     set state = ?, reason = ?, detail = ?, status = ?, type = ?, size = ?, version = ?, ended_at = ?,
         checks = checks + ?, changes = changes + ?, trail = ?, attempts = 0, due_at = null, token = null
     where key = ?`,
    ...[outcome, reason, detail, status, type, size, version && JSON.stringify(version), now],
    ...[completion.version ? 1 : 0, changed ? 1 : 0, JSON.stringify(trail), lease.request.key],
  );
}

async function handBack(
  transaction: QueueTransaction,
  { request }: Lease,
  { after, cause, last }: Retry,
  now: number,
): Promise<void> {
  await run(
    transaction,
    `update crawl_urls
     set state = ?, due_at = ?, token = null, priority = coalesce(?, priority),
         attempts = attempts + ?, reason = ?, detail = ?
     where key = ?`,
    ...[after ? 'resting' : 'waiting', after ? now + Math.ceil(after) : null, last ? LAST : null],
    ...[cause ? 1 : 0, cause?.reason ?? null, cause?.detail ?? null, request.key],
  );
  if (!after) await rankQueue(transaction, request.host);
}

function termsOf(settlement: Settlement<unknown>): Retry {
  return 'completion' in settlement ? settlement.completion : settlement.retry;
}
