import { sessionOf } from '../session.js';
import type { Store } from '../store.js';

/** Long work that must outlive its process. All its other fields are kept too, as JSON. */
export interface StoredJob {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
}

interface JobTables {
  jobs: { id: string; started_at: number; record: string };
}

/** Adds the job, or replaces the one with its id. */
export async function writeJob(store: Store, job: StoredJob): Promise<void> {
  const fields = { started_at: job.startedAt, record: JSON.stringify(job) };
  await sessionOf<JobTables>(store)
    .db.insertInto('jobs')
    .values({ id: job.id, ...fields })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
    .execute();
}

export async function readJob<Job extends StoredJob>(
  store: Store,
  id: string,
): Promise<Job | null> {
  const { db } = sessionOf<JobTables>(store);
  const row = await db.selectFrom('jobs').select('record').where('id', '=', id).executeTakeFirst();
  return row ? JSON.parse(row.record) : null;
}

/** The latest to start comes first. */
export async function readJobs<Job extends StoredJob>(store: Store): Promise<Job[]> {
  const rows = await sessionOf<JobTables>(store)
    .db.selectFrom('jobs')
    .select('record')
    .orderBy('started_at', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(({ record }) => JSON.parse(record));
}
