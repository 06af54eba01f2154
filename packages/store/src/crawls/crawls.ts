// What a store knows of its crawls: their notes, the server's jobs, distributed runs, and their URLs.

import type { Pace, Reason, UrlState } from '@weblode/crawler/frontier';
import { pagesOfUrls } from '../frontier/queue.js';
import { readableVersion } from '../migrate.js';
import { inBatches, list, raw, type Sql, sql } from '../sql.js';
import type { Store } from '../store.js';

/** Long work that must outlive its process. All its other fields are kept too, as JSON. */
export interface StoredJob {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
}

/** Says that a crawl is open to workers. All its other fields are kept too, as JSON. */
export interface StoredRun {
  readonly crawl: string;
  /** In milliseconds since 1970. It tells one run of a crawl from the next. */
  readonly startedAt: number;
}

const REPLACE = 'do update set started_at = excluded.started_at, record = excluded.record';

export async function readCrawlNote(store: Store, name: string): Promise<string | null> {
  const [note] = await store.db.query<{
    text: string;
  }>`select text from crawl_notes where name = ${name}`;
  return note?.text ?? null;
}

export async function writeCrawlNote(store: Store, name: string, text: string): Promise<void> {
  await store.db.query`
    insert into crawl_notes values (${name}, ${text})
    on conflict (name) do update set text = excluded.text`;
}

/** Adds the job, or replaces the one with its id. */
export async function writeJob(store: Store, job: StoredJob): Promise<void> {
  const row = { id: job.id, started_at: job.startedAt, record: JSON.stringify(job) };
  await store.db.insert('jobs', [row], `on conflict (id) ${REPLACE}`);
}

export async function readJob<Job>(store: Store, id: string): Promise<Job | null> {
  return (await recordsIn<Job>(store, sql`jobs where id = ${id}`))[0] ?? null;
}

/** The latest to start comes first. */
export function readJobs<Job>(store: Store): Promise<Job[]> {
  return recordsIn(store, sql`jobs order by started_at desc, id`);
}

/** Takes the place of any earlier run of the same crawl. */
export async function beginRun(store: Store, run: StoredRun): Promise<void> {
  const row = { crawl: run.crawl, started_at: run.startedAt, record: JSON.stringify(run) };
  await store.db.insert('crawl_runs', [row], `on conflict (crawl) ${REPLACE}`);
}

/** With `startedAt`, a later run of the crawl is left alone. */
export async function endRun(store: Store, crawl: string, startedAt?: number): Promise<void> {
  await store.db.query`
    delete from crawl_runs where crawl = ${crawl} and started_at = coalesce(${startedAt}, started_at)`;
}

/**
 * The runs that have not ended, oldest first.
 *
 * @throws {StoreError} `newer-format` if a later release has migrated the database since it was
 * opened, which a worker that runs for weeks must find out.
 */
export async function readRuns<Run extends StoredRun>(store: Store): Promise<Run[]> {
  await readableVersion(store.db);
  return recordsIn(store, sql`crawl_runs order by started_at`);
}

/** The same for all workers on one corpus, by whatever address they reach it, and for no others. */
export function identityOf(store: Store): Promise<string> {
  return store.db.engine.identity(store.db);
}

async function recordsIn<Kept>({ db }: Store, from: Sql): Promise<Kept[]> {
  const rows = await db.query<{ record: string }>`select record from ${from}`;
  return rows.map(({ record }) => JSON.parse(record));
}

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

/** Holds for any row if the value is undefined. */
function equals(column: string, value: string | undefined): Sql {
  return value === undefined ? sql`true` : sql`${raw(column)} = ${value}`;
}

/** In the order they were first seen, in bounded memory. */
export async function* readUrls(
  store: Store,
  { states, reason, crawl }: UrlFilter = {},
): AsyncGenerator<UrlRecord> {
  const condition = sql`${states ? sql`state in ${list([...states, ''])}` : sql`true`}
    and ${equals('reason', reason)} and ${equals('crawl', crawl)}`;
  for await (const page of pagesOfUrls<UrlRecord>(store.db, COLUMNS, condition)) {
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
    const rows = await store.db.query<UrlRecord & { key: string }>`
      select key, ${COLUMNS} from crawl_urls where key in ${list(batch)}`;
    for (const { key, ...record } of rows) records.set(key, record);
  }
  return records;
}

/** How many URLs are in each state for each reason, commonest first; of one crawl, or of all. */
export function tallyUrls(store: Store, crawl?: string): Promise<UrlTally[]> {
  return store.db.query`
    select state, reason, count(*) as count from crawl_urls where ${equals('crawl', crawl)}
    group by state, reason order by count desc, state, reason nulls first`;
}

/** The same for one crawl, with the URLs that had been stored before their last try set apart. */
export async function tallyChanges(
  store: Store,
  crawl: string,
): Promise<(UrlTally & { wasStored: boolean })[]> {
  const rows = await store.db.query<UrlTally & { earlier: number }>`
    select state, reason, count(*) as count,
      case when checks > case when state = 'stored' then 1 else 0 end then 1 else 0 end as earlier
    from crawl_urls where crawl = ${crawl} group by state, reason, earlier`;
  return rows.map(({ earlier, ...tally }) => ({ ...tally, wasStored: earlier === 1 }));
}

/** The hosts that have asked a crawl to sign in for pages that it had stored. */
export function closedHosts(
  store: Store,
  crawl: string,
): Promise<{ host: string; closed: number; open: number }[]> {
  const isClosed = sql`state = 'failed' and crawl = ${crawl} and reason = 'signed-out'`;
  return store.db.query`
    select host, count(*) filter (where ${isClosed}) as closed,
      count(*) filter (where state in ('stored', 'unchanged')) as open
    from crawl_urls where crawl = ${crawl} and host in (select host from crawl_urls where ${isClosed})
    group by host order by closed desc, host`;
}

/** A URL that has no outcome yet, with the pace of its host. */
export interface PendingUrl extends Pick<UrlRecord, 'url' | 'state'> {
  /** When it can be requested, in milliseconds since 1970; 0 if it has been. */
  readyAt: number;
  pace: Pace;
}

/** One that the crawl is fetching, or else the one that it can fetch soonest. */
export async function nextUrl(store: Store, crawl: string): Promise<PendingUrl | null> {
  const [row] = await store.db.query<Omit<PendingUrl, 'pace'> & { pace: string }>`
    select url, state, pace,
      case when state = 'lent' then 0 when due_at > ready_at then due_at else ready_at end as "readyAt"
    from crawl_urls join crawl_hosts using (host)
    where crawl = ${crawl} and state in ('waiting', 'resting', 'lent') order by "readyAt" limit 1`;
  return row ? { ...row, pace: JSON.parse(row.pace) } : null;
}
