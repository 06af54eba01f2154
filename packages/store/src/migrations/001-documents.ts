import type { Database } from '../database.js';

export async function createDocuments(db: Database): Promise<void> {
  const { generatedKey, identifier, bytes } = db.engine.types;
  await db.query`create table weblode_settings (name ${identifier} primary key, value text not null)`;
  await db.query`insert into weblode_settings values ('format-version', '1')`;
  // Kept narrow, so that selectors and counts never read a document's body.
  await db.query`
    create table documents (
      key ${generatedKey},
      id ${identifier} not null,
      title text,
      mime ${identifier} not null,
      language ${identifier},
      label ${identifier},
      category ${identifier},
      confidence double precision,
      condition ${identifier} not null,
      characters integer not null,
      digest text not null,
      revision text,
      stored_at bigint not null
    )`;
  await db.query`${db.engine.unique('documents', 'id')}`;
  await db.query`
    create table contents (
      key integer primary key references documents (key) on delete cascade,
      metadata text not null,
      links text not null,
      text text not null,
      tree ${bytes} not null
    )`;
}
