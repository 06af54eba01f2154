import {
  type Discovery,
  effectOf,
  type KnownUrl,
  mergeDiscoveries,
} from '@weblode/crawler/frontier';
import { inBatches } from '../batches.js';
import { insertRows, placesFor, run } from '../statements.js';
import { rankQueue } from './hosts.js';
import type { QueueTransaction } from './queue.js';
import type { StateRow } from './rows.js';

/** Few enough sizes of statement that SQLite keeps them all compiled. */
const ROWS_A_STATEMENT = 32;

type KnownRow = KnownUrl & StateRow & { key: string };

/** The hosts that must be locked before these are recorded. */
export function hostsToQueue(discoveries: readonly Discovery[]): string[] {
  return discoveries.filter(({ skip }) => !skip).map(({ host }) => host);
}

export async function discover(
  transaction: QueueTransaction,
  discoveries: readonly Discovery[],
): Promise<void> {
  const merged = [...mergeDiscoveries(discoveries).values()];
  // No lock covers skipped URLs, so all writers insert them in one order and cannot deadlock.
  const skipped = merged.filter(({ skip }) => skip).sort((a, b) => (a.key < b.key ? -1 : 1));
  const changedHosts = new Set<string>();
  for (const batch of inBatches(
    [...merged.filter(({ skip }) => !skip), ...skipped],
    ROWS_A_STATEMENT,
  )) {
    const inserted = await insertNew(transaction, batch);
    const wanted = batch.filter(({ skip }) => !skip);
    const requeued = await requeue(
      transaction,
      wanted.filter(({ key }) => !inserted.has(key)),
    );
    for (const { key, host } of wanted)
      if (inserted.has(key) || requeued.has(key)) changedHosts.add(host);
  }
  for (const host of changedHosts) await rankQueue(transaction, host);
}

async function insertNew(
  transaction: QueueTransaction,
  batch: readonly Discovery[],
): Promise<Set<string>> {
  const rows = await insertRows<{ key: string }>(
    transaction,
    'crawl_urls (key, crawl, url, host, depth, priority, referrer, trail, state, reason, detail)',
    batch.map(({ key, url, host, depth, priority, referrer, trail, skip }) => [
      ...[key, transaction.crawl, url, host, depth, priority, referrer, JSON.stringify(trail)],
      ...[skip ? 'skipped' : 'waiting', skip?.reason ?? null, skip?.detail ?? null],
    ]),
    'on conflict do nothing returning key',
  );
  return new Set(rows.map(({ key }) => key));
}

async function requeue(
  transaction: QueueTransaction,
  again: readonly Discovery[],
): Promise<Set<string>> {
  const requeued = new Set<string>();
  if (again.length === 0) return requeued;
  const byKey = new Map(again.map((found) => [found.key, found]));
  const keys = [...byKey.keys()];
  const known = await run<KnownRow>(
    transaction,
    `select key, crawl, state, reason, depth, priority from crawl_urls where key in ${placesFor(keys)}`,
    ...keys,
  );
  for (const row of known) {
    const found = byKey.get(row.key) as Discovery;
    const request = takesOver(transaction, found, row) ? found : effectOf(found, row);
    if (!request) continue;
    await replace(transaction, request);
    requeued.add(row.key);
  }
  return requeued;
}

/** Whether this crawl needs a URL that is another's. */
function takesOver({ crawl, depth }: QueueTransaction, found: Discovery, row: KnownRow): boolean {
  if (row.crawl === crawl) return false;
  // The other crawl may have been stopped for good.
  if (row.state === 'waiting') return true;
  // A seed's redirect is followed anywhere; a link's was not.
  if (row.state === 'redirected') return found.depth === 0 && row.depth > 0;
  // Its links were recorded at the other crawl's depth, which may put them out of this one's reach.
  const isRead = row.state === 'stored' || row.state === 'unchanged';
  return isRead && depth !== undefined && found.depth < Math.min(row.depth, depth);
}

/** A URL that has a document keeps its spelling, which is that document's id. */
async function replace(
  transaction: QueueTransaction,
  { key, url, depth, priority, referrer, trail }: Discovery,
): Promise<void> {
  await run(
    transaction,
    `update crawl_urls
     set state = 'waiting', reason = null, detail = null, crawl = ?, depth = ?, priority = ?,
         referrer = ?, trail = ?, version = case when state = 'waiting' then version end,
         url = case when checks = 0 then ? else url end
     where key = ?`,
    ...[transaction.crawl, depth, priority, referrer, JSON.stringify(trail), url, key],
  );
}
