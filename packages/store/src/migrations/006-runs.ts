import type { Database } from '../database.js';

export async function createRuns(db: Database): Promise<void> {
  const { identifier } = db.engine.types;
  await db.query`
    create table crawl_runs (crawl ${identifier} primary key, started_at bigint not null, record text not null)`;
}
