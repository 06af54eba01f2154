import type { Database } from '../database.js';

/** The index starts empty. The derivers have changed too, so opening the database fills it. */
export async function createRanking(db: Database): Promise<void> {
  const { generatedKey, bytes } = db.engine.types;
  await db.query`alter table pieces add column start integer not null default 0`;
  await db.query`create index documents_gone on documents (key) where condition = 'gone'`;
  await db.query`
    create table search_entries (
      serial ${generatedKey},
      piece bigint references pieces on delete set null
    )`;
  await db.query`create index search_entries_piece on search_entries (piece)`;
  await db.query`
    create table search_segments (
      id bigint primary key,
      size integer not null,
      count integer not null,
      entries ${bytes} not null
    )`;
  await db.query`create table search_blocks (id bigint primary key, data ${bytes} not null)`;
}
