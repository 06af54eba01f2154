import {
  type Discovery,
  effectOf,
  type KnownUrl,
  mergeDiscoveries,
} from '@weblode/crawler/frontier';
import { inBatches, list } from '../sql.js';
import { type Queue, rankQueue } from './queue.js';

/** Few enough sizes of statement that SQLite keeps them all compiled. */
const ROWS_A_STATEMENT = 32;

/** `crawl` is the one whose queue the URL is in, or was last in. */
type KnownRow = KnownUrl & { key: string; crawl: string };

/** Call it with the hosts of the `queued` locked. */
export async function discover(queue: Queue, discoveries: readonly Discovery[]): Promise<void> {
  const merged = [...mergeDiscoveries(discoveries).values()];
  // No lock covers skipped URLs, so all writers insert them in one order and cannot deadlock.
  const skipped = merged.filter(({ skip }) => skip).sort((a, b) => (a.key < b.key ? -1 : 1));
  const changedHosts = new Set<string>();
  for (const batch of inBatches([...queued(merged), ...skipped], ROWS_A_STATEMENT)) {
    const inserted = await insertNew(queue, batch);
    const again = new Map<string, Discovery>();
    for (const found of queued(batch)) {
      if (inserted.has(found.key)) changedHosts.add(found.host);
      else again.set(found.key, found);
    }
    if (again.size === 0) continue;
    const known = await queue.db.query<KnownRow>`
      select key, crawl, state, reason, depth, priority from crawl_urls where key in ${list([...again.keys()])}`;
    for (const row of known) {
      const found = again.get(row.key) as Discovery;
      const request = takesOver(queue, found, row) ? found : effectOf(found, row);
      if (!request) continue;
      await replace(queue, request);
      changedHosts.add(found.host);
    }
  }
  for (const host of changedHosts) await rankQueue(queue, host);
}

export function queued(discoveries: readonly Discovery[]): Discovery[] {
  return discoveries.filter(({ skip }) => !skip);
}

async function insertNew({ db, crawl }: Queue, batch: Discovery[]): Promise<Set<unknown>> {
  const rows = batch.map(({ key, url, host, depth, priority, referrer, trail, skip }) => {
    const { reason = null, detail = null } = skip ?? {};
    const state = skip ? 'skipped' : 'waiting';
    const json = JSON.stringify(trail);
    return { key, crawl, url, host, depth, priority, referrer, trail: json, state, reason, detail };
  });
  const inserted = await db.insert('crawl_urls', rows, 'on conflict do nothing returning key');
  return new Set(inserted.map(({ key }) => key));
}

/** Whether this crawl needs a URL that is another's. */
function takesOver({ crawl, depth }: Queue, found: Discovery, row: KnownRow): boolean {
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
async function replace({ db, crawl }: Queue, found: Discovery): Promise<void> {
  const { key, url, depth, priority, referrer, trail } = found;
  await db.query`
    update crawl_urls
    set state = 'waiting', reason = null, detail = null, crawl = ${crawl}, depth = ${depth},
      priority = ${priority}, referrer = ${referrer}, trail = ${JSON.stringify(trail)},
      version = case when state = 'waiting' then version end,
      url = case when checks = 0 then ${url} else url end
    where key = ${key}`;
}
