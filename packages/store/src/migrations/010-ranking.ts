import { sql } from 'kysely';
import type { Database, Engine } from '../engine.js';

/** The index starts empty. The derivers have changed too, so opening the database fills it. */
export async function createRanking(db: Database, engine: Engine): Promise<void> {
  const { generatedKey, bytes } = engine.types;
  const statements = [
    sql`alter table pieces add column start integer not null default 0`,
    sql`create index documents_gone on documents (key) where condition = 'gone'`,
    sql`
      create table search_entries (
        serial ${generatedKey},
        piece bigint references pieces on delete set null
      )`,
    sql`create index search_entries_piece on search_entries (piece)`,
    sql`
      create table search_segments (
        id bigint primary key,
        size integer not null,
        count integer not null,
        entries ${bytes} not null
      )`,
    sql`create table search_blocks (id bigint primary key, data ${bytes} not null)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
