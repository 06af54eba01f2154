import type { Database } from '../database.js';

/** There is at most one run. A member has the digest that its document had when it was placed. */
export async function createTopics(db: Database): Promise<void> {
  await db.query`create table topic_runs (run text primary key, about text not null)`;
  await db.query`
    create table topic_members (
      key integer primary key references contents on delete cascade,
      digest text not null,
      topic integer,
      typicality double precision not null
    )`;
}
