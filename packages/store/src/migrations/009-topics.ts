import { sql } from 'kysely';
import type { Database } from '../engine.js';

export async function createTopics(db: Database): Promise<void> {
  await sql`create table topic_runs (run text primary key, about text not null)`.execute(db);
  await sql`
    create table topic_members (
      key integer primary key references contents on delete cascade,
      digest text not null,
      topic integer,
      typicality double precision not null
    )`.execute(db);
}
