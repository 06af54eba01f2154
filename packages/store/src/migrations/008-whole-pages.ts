import { createHash } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Database, Engine } from '../engine.js';
import { compress } from '../pack/compression.js';

interface OldBody {
  mime: string;
  links: string;
  text: string;
  tree: Uint8Array;
}

/**
 * Moves each body into one piece. No derivation is recorded, so opening the database then cuts
 * long documents up and builds the index, in batches.
 */
export async function keepWholePages(db: Database, engine: Engine): Promise<'erase' | undefined> {
  const { identifier, bytes } = engine.types;
  const statements = [
    sql`alter table documents add column charset ${identifier}`,
    sql`alter table documents add column words integer not null default 0`,
    sql`alter table documents add column text_digest text not null default ''`,
    sql`alter table documents add column warnings text`,
    sql`alter table documents add column abridged integer not null default 1`,
    sql`alter table contents add column notes text not null default '{"given":["title","text","links"]}'`,
    sql`update documents set category = null, confidence = null where label is not null`,
    // Without a revision, the next `add` reads the file again.
    sql`update documents set revision = null`,
    sql`delete from weblode_settings where name = 'index-terms'`,
    sql`insert into weblode_settings values ('derivation', '')`,
    sql`
      create table pieces (
        id bigint primary key,
        key integer not null references contents on delete cascade,
        derived ${bytes},
        text ${bytes} not null,
        markup ${bytes}
      )`,
    sql`create index pieces_key on pieces (key, id)`,
  ];
  for (const statement of statements) await statement.execute(db);
  await engine.searchIndex.create(db);
  const keys = await db.selectFrom('contents').select('key').orderBy('key').execute();
  for (const { key } of keys) await moveBody(db, key);
  for (const column of ['text', 'tree', 'links']) {
    await db.schema.alterTable('contents').dropColumn(column).execute();
  }
  // Or the file would keep the room that the old bodies took.
  return keys.length > 0 ? 'erase' : undefined;
}

async function moveBody(db: Database, key: number): Promise<void> {
  const { rows } = await sql<OldBody>`
    select mime, links, text, tree from contents join documents using (key) where key = ${key}`.execute(
    db,
  );
  const [{ mime, links, text, tree }] = rows;
  const role = /html/.test(mime) ? 'whole' : 'converted';
  const markup = `[{"role":"${role}","page":${inflateRawSync(tree)}}]`;
  const values = [key, key, ...[`{"links":${links}}`, text, markup].map(compress)];
  await sql`insert into pieces values (${sql.join(values)})`.execute(db);
  const digest = createHash('sha256').update(text).digest('base64url');
  await sql`update documents set text_digest = ${digest} where key = ${key}`.execute(db);
}
