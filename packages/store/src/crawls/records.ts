// What crawls keep beside their queues: notes, the server's jobs, and distributed runs.

import { readableVersion } from '../migrate.js';
import { type Sql, sql } from '../sql.js';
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

export async function readCrawlNote({ db }: Store, name: string): Promise<string | null> {
  const [note] = await db.query<{
    text: string;
  }>`select text from crawl_notes where name = ${name}`;
  return note?.text ?? null;
}

export async function writeCrawlNote({ db }: Store, name: string, text: string): Promise<void> {
  await db.query`
    insert into crawl_notes values (${name}, ${text})
    on conflict (name) do update set text = excluded.text`;
}

/** Adds the job, or replaces the one with its id. */
export async function writeJob({ db }: Store, job: StoredJob): Promise<void> {
  const row = { id: job.id, started_at: job.startedAt, record: JSON.stringify(job) };
  await db.insert('jobs', [row], `on conflict (id) ${REPLACE}`);
}

export async function readJob<Job>(store: Store, id: string): Promise<Job | null> {
  return (await recordsIn<Job>(store, sql`jobs where id = ${id}`))[0] ?? null;
}

/** The latest to start comes first. */
export function readJobs<Job>(store: Store): Promise<Job[]> {
  return recordsIn(store, sql`jobs order by started_at desc, id`);
}

/** Takes the place of any earlier run of the same crawl. */
export async function beginRun({ db }: Store, run: StoredRun): Promise<void> {
  const row = { crawl: run.crawl, started_at: run.startedAt, record: JSON.stringify(run) };
  await db.insert('crawl_runs', [row], `on conflict (crawl) ${REPLACE}`);
}

/** With `startedAt`, a later run of the crawl is left alone. */
export async function endRun({ db }: Store, crawl: string, startedAt?: number): Promise<void> {
  await db.query`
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
export function identityOf({ db }: Store): Promise<string> {
  return db.engine.identity(db);
}

async function recordsIn<Kept>({ db }: Store, from: Sql): Promise<Kept[]> {
  const rows = await db.query<{ record: string }>`select record from ${from}`;
  return rows.map(({ record }) => JSON.parse(record));
}
