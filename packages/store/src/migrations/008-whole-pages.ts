import { createHash } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import type { Database } from '../database.js';
import { compress } from '../pack/compression.js';
import { list, raw } from '../sql.js';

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
export async function keepWholePages(db: Database): Promise<'erase' | undefined> {
  const { identifier, bytes } = db.engine.types;
  await db.query`alter table documents add column charset ${identifier}`;
  await db.query`alter table documents add column words integer not null default 0`;
  // While it stays the same, so do the document's category and the sketches of its whole text.
  await db.query`alter table documents add column text_digest text not null default ''`;
  await db.query`alter table documents add column warnings text`;
  await db.query`alter table documents add column abridged integer not null default 1`;
  await db.query`alter table contents add column notes text not null default '{"given":["title","text","links"]}'`;
  await db.query`update documents set category = null, confidence = null where label is not null`;
  // Without a revision, the next `add` reads the file again.
  await db.query`update documents set revision = null`;
  await db.query`delete from weblode_settings where name = 'index-terms'`;
  await db.query`insert into weblode_settings values ('derivation', '')`;
  await db.query`
    create table pieces (
      id bigint primary key,
      key integer not null references contents on delete cascade,
      derived ${bytes},
      text ${bytes} not null,
      markup ${bytes}
    )`;
  await db.query`create index pieces_key on pieces (key, id)`;
  await db.engine.searchIndex.create(db);
  const keys = await db.query<{ key: number }>`select key from contents order by key`;
  for (const { key } of keys) await moveBody(db, key);
  for (const column of ['text', 'tree', 'links']) {
    await db.query`alter table contents drop column ${raw(column)}`;
  }
  // Or the file would keep the room that the old bodies took.
  return keys.length > 0 ? 'erase' : undefined;
}

async function moveBody(db: Database, key: number): Promise<void> {
  const [{ mime, links, text, tree }] = await db.query<OldBody>`
    select mime, links, text, tree from contents join documents using (key) where key = ${key}`;
  const role = /html/.test(mime) ? 'whole' : 'converted';
  const markup = `[{"role":"${role}","page":${inflateRawSync(tree)}}]`;
  const values = [
    key,
    key,
    ...[`{"links":${links}}`, text, markup].map((value) => compress(value)),
  ];
  await db.query`insert into pieces values ${list(values)}`;
  const digest = createHash('sha256').update(text).digest('base64url');
  await db.query`update documents set text_digest = ${digest} where key = ${key}`;
}
