import type { Database } from '../database.js';

export async function createSounds(db: Database): Promise<void> {
  const { identifier } = db.engine.types;
  await db.query`
    create table sound_links (
      key integer not null references contents (key) on delete cascade,
      place integer not null,
      url ${identifier} not null,
      format ${identifier},
      anchor text not null,
      words_before text not null,
      words_after text not null,
      constraint sound_links_key_place primary key (key, place)
    )`;
  // Not tied to any page, so that a page that changes does not cost its files a new download.
  await db.query`
    create table sound_files (
      url ${identifier} not null,
      state ${identifier} not null,
      detail text,
      format ${identifier},
      size bigint,
      duration double precision,
      sample_rate integer,
      channels integer,
      tags text not null,
      features text
    )`;
  await db.query`${db.engine.unique('sound_files', 'url')}`;
}
