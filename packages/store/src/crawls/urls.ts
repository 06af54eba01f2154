import type { Pace, Reason, UrlState } from '@weblode/crawler/frontier';
import { sql } from 'kysely';
import { inBatches } from '../batches.js';
import { pagesOf, rowsOf } from '../frontier/rows.js';
import { sessionOf } from '../session.js';
import type { Store } from '../store.js';

/** What the crawls of a store know of one URL. */
export interface UrlRecord {
  url: string;
  state: UrlState;
  /** For a URL that is to be tried again, why the last try failed. */
  reason: Reason | null;
  /** The particulars; for a redirect, its target. */
  detail: string | null;
  status: number | null;
  type: string | null;
  size: number | null;
  depth: number;
  referrer: string | null;
}

export interface UrlTally extends Pick<UrlRecord, 'state' | 'reason'> {
  count: number;
}

export interface UrlFilter {
  states?: readonly UrlState[];
  reason?: Reason;
  crawl?: string;
}

const COLUMNS = sql`url, state, reason, detail, status, type, size, depth, referrer`;

/** In the order they were first seen, in bounded memory. */
export async function* readUrls(
  store: Store,
  { states, reason, crawl }: UrlFilter = {},
): AsyncGenerator<UrlRecord> {
  const condition = sql`${states ? sql`state in (${sql.join([...states, ''])})` : sql`true`}
    and ${reason ? sql`reason = ${reason}` : sql`true`}
    and ${crawl === undefined ? sql`true` : sql`crawl = ${crawl}`}`;
  const { db } = sessionOf(store);
  for await (const page of pagesOf<UrlRecord & { serial: number }>(
    db,
    sql`serial, ${COLUMNS}`,
    condition,
  )) {
    for (const { serial: _, ...record } of page) yield record;
  }
}

/** By key. Keys that no crawl has seen are left out. */
export async function findUrls(
  store: Store,
  keys: readonly string[],
): Promise<Map<string, UrlRecord>> {
  const records = new Map<string, UrlRecord>();
  for (const batch of inBatches(keys)) {
    const rows = await rowsOf<UrlRecord & { key: string }>(
      sessionOf(store).db,
      sql`select key, ${COLUMNS} from crawl_urls where key in (${sql.join(batch)})`,
    );
    for (const { key, ...record } of rows) records.set(key, record);
  }
  return records;
}

/** How many URLs are in each state for each reason, commonest first; of one crawl, or of all. */
export function tallyUrls(store: Store, crawl?: string): Promise<UrlTally[]> {
  return rowsOf(
    sessionOf(store).db,
    sql`select state, reason, count(*) as count from crawl_urls
        where ${crawl === undefined ? sql`true` : sql`crawl = ${crawl}`}
        group by state, reason order by count desc, state, reason nulls first`,
  );
}

/** The same for one crawl, with the URLs that had been stored before their last try set apart. */
export async function tallyChanges(
  store: Store,
  crawl: string,
): Promise<(UrlTally & { wasStored: boolean })[]> {
  const rows = await rowsOf<UrlTally & { earlier: number }>(
    sessionOf(store).db,
    sql`select state, reason, count(*) as count,
          case when checks > case when state = 'stored' then 1 else 0 end then 1 else 0 end as earlier
        from crawl_urls where crawl = ${crawl} group by state, reason, earlier`,
  );
  return rows.map(({ earlier, ...tally }) => ({ ...tally, wasStored: earlier === 1 }));
}

/** The hosts that have asked a crawl to sign in for pages that it had stored. */
export function closedHosts(
  store: Store,
  crawl: string,
): Promise<{ host: string; closed: number; open: number }[]> {
  const isClosed = sql`state = 'failed' and crawl = ${crawl} and reason = 'signed-out'`;
  return rowsOf(
    sessionOf(store).db,
    sql`select host, count(*) filter (where ${isClosed}) as closed,
          count(*) filter (where state in ('stored', 'unchanged')) as open
        from crawl_urls where crawl = ${crawl} and host in (select host from crawl_urls where ${isClosed})
        group by host order by closed desc, host`,
  );
}

/** A URL that has no outcome yet, with the pace of its host. */
export interface PendingUrl extends Pick<UrlRecord, 'url' | 'state'> {
  /** When it can be requested, in milliseconds since 1970; 0 if it has been. */
  readyAt: number;
  pace: Pace;
}

/** One that the crawl is fetching, or else the one that it can fetch soonest. */
export async function nextUrl(store: Store, crawl: string): Promise<PendingUrl | null> {
  const [row] = await rowsOf<Omit<PendingUrl, 'pace'> & { pace: string }>(
    sessionOf(store).db,
    sql`select url, state, pace,
          case when state = 'lent' then 0 when due_at > ready_at then due_at else ready_at end as "readyAt"
        from crawl_urls join crawl_hosts using (host)
        where crawl = ${crawl} and state in ('waiting', 'resting', 'lent')
        order by "readyAt" limit 1`,
  );
  return row ? { ...row, pace: JSON.parse(row.pace) } : null;
}
