import { readableVersion } from '../migrate.js';
import { sessionOf } from '../session.js';
import type { Store } from '../store.js';

/** Says that a crawl is open to workers. All its other fields are kept too, as JSON. */
export interface StoredRun {
  readonly crawl: string;
  /** In milliseconds since 1970. It tells one run of a crawl from the next. */
  readonly startedAt: number;
}

interface RunTables {
  crawl_runs: { crawl: string; started_at: number; record: string };
}

/** Takes the place of any earlier run of the same crawl. */
export async function beginRun(store: Store, run: StoredRun): Promise<void> {
  const fields = { started_at: run.startedAt, record: JSON.stringify(run) };
  await sessionOf<RunTables>(store)
    .db.insertInto('crawl_runs')
    .values({ crawl: run.crawl, ...fields })
    .onConflict((conflict) => conflict.column('crawl').doUpdateSet(fields))
    .execute();
}

/** With `startedAt`, a later run of the crawl is left alone. */
export async function endRun(store: Store, crawl: string, startedAt?: number): Promise<void> {
  const deletion = sessionOf<RunTables>(store)
    .db.deleteFrom('crawl_runs')
    .where('crawl', '=', crawl);
  await (startedAt === undefined
    ? deletion
    : deletion.where('started_at', '=', startedAt)
  ).execute();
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
  const rows = await sessionOf<RunTables>(store)
    .db.selectFrom('crawl_runs')
    .select('record')
    .orderBy('started_at')
    .execute();
  return rows.map(({ record }) => JSON.parse(record));
}

/** The same for all workers on one corpus, by whatever address they reach it, and for no others. */
export function identityOf(store: Store): Promise<string> {
  return sessionOf(store).engine.identity();
}
