import type { ColumnDefinitionBuilder } from 'kysely';
import type { Database, Engine } from '../engine.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createSounds(db: Database, engine: Engine): Promise<void> {
  const { identifier } = engine.types;
  await db.schema
    .createTable('sound_links')
    .addColumn('key', 'integer', (column) =>
      column.notNull().references('contents.key').onDelete('cascade'),
    )
    .addColumn('place', 'integer', required)
    .addColumn('url', identifier, required)
    .addColumn('format', identifier)
    .addColumn('anchor', 'text', required)
    .addColumn('words_before', 'text', required)
    .addColumn('words_after', 'text', required)
    .addPrimaryKeyConstraint('sound_links_key_place', ['key', 'place'])
    .execute();

  // Not tied to any page, so that a page that changes does not cost its files a new download.
  await db.schema
    .createTable('sound_files')
    .addColumn('url', identifier, required)
    .addColumn('state', identifier, required)
    .addColumn('detail', 'text')
    .addColumn('format', identifier)
    .addColumn('size', 'bigint')
    .addColumn('duration', 'double precision')
    .addColumn('sample_rate', 'integer')
    .addColumn('channels', 'integer')
    .addColumn('tags', 'text', required)
    .addColumn('features', 'text')
    .execute();
  await engine.makeUnique(db, 'sound_files', 'url');
}
