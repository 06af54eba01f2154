// What crawls keep beside their queues: notes, the server's jobs, and distributed runs.
import { type RawBuilder, sql } from 'kysely';
import { rowsOf } from '../frontier/rows.js';
import { readableVersion } from '../migrate.js';
import { sessionOf } from '../session.js';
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

const REPLACE = sql`do update set started_at = excluded.started_at, record = excluded.record`;

export async function readCrawlNote(store: Store, name: string): Promise<string | null> {
  const select = sql`select text from crawl_notes where name = ${name}`;
  return (await rowsOf<{ text: string }>(sessionOf(store).db, select))[0]?.text ?? null;
}

export async function writeCrawlNote(store: Store, name: string, text: string): Promise<void> {
  await sql`
    insert into crawl_notes values (${name}, ${text})
    on conflict (name) do update set text = excluded.text`.execute(sessionOf(store).db);
}

/** Adds the job, or replaces the one with its id. */
export async function writeJob(store: Store, job: StoredJob): Promise<void> {
  await sql`
    insert into jobs values (${job.id}, ${job.startedAt}, ${JSON.stringify(job)})
    on conflict (id) ${REPLACE}`.execute(sessionOf(store).db);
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
  await sql`
    insert into crawl_runs values (${run.crawl}, ${run.startedAt}, ${JSON.stringify(run)})
    on conflict (crawl) ${REPLACE}`.execute(sessionOf(store).db);
}

/** With `startedAt`, a later run of the crawl is left alone. */
export async function endRun(store: Store, crawl: string, startedAt?: number): Promise<void> {
  await sql`
    delete from crawl_runs where crawl = ${crawl}
    and started_at = coalesce(${startedAt ?? null}, started_at)`.execute(sessionOf(store).db);
}

/**
 * The runs that have not ended, oldest first.
 *
 * @throws {StoreError} `newer-format` if a later release has migrated the database since it was
 * opened, which a worker that runs for weeks must find out.
 */
export async function readRuns<Run extends StoredRun>(store: Store): Promise<Run[]> {
  const { engine, db } = sessionOf(store);
  await readableVersion(engine, db);
  return recordsIn(store, sql`crawl_runs order by started_at`);
}

/** The same for all workers on one corpus, by whatever address they reach it, and for no others. */
export function identityOf(store: Store): Promise<string> {
  return sessionOf(store).engine.identity();
}

async function recordsIn<Kept>(store: Store, from: RawBuilder<unknown>): Promise<Kept[]> {
  const rows = await rowsOf<{ record: string }>(
    sessionOf(store).db,
    sql`select record from ${from}`,
  );
  return rows.map(({ record }) => JSON.parse(record));
}
