import type { Database } from '../database.js';

export async function createJobs(db: Database): Promise<void> {
  const { identifier } = db.engine.types;
  await db.query`
    create table jobs (id ${identifier} primary key, started_at bigint not null, record text not null)`;
}
