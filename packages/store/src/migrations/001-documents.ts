import type { Database, Engine } from '../engine.js';

export async function createDocuments(db: Database, engine: Engine): Promise<void> {
  const { generatedKey, identifier, bytes } = engine.types;

  await db.schema
    .createTable('weblode_settings')
    .addColumn('name', identifier, (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  await db.insertInto('weblode_settings').values({ name: 'format-version', value: '1' }).execute();

  await db.schema
    .createTable('documents')
    .addColumn('key', generatedKey)
    .addColumn('id', identifier, (column) => column.notNull())
    .addColumn('title', 'text')
    .addColumn('mime', identifier, (column) => column.notNull())
    .addColumn('language', identifier)
    .addColumn('label', identifier)
    .addColumn('category', identifier)
    .addColumn('confidence', 'double precision')
    .addColumn('condition', identifier, (column) => column.notNull())
    .addColumn('characters', 'integer', (column) => column.notNull())
    .addColumn('digest', 'text', (column) => column.notNull())
    .addColumn('revision', 'text')
    .addColumn('stored_at', 'bigint', (column) => column.notNull())
    .execute();
  await engine.makeUnique(db, 'documents', 'id');

  await db.schema
    .createTable('contents')
    .addColumn('key', 'integer', (column) =>
      column.primaryKey().references('documents.key').onDelete('cascade'),
    )
    .addColumn('metadata', 'text', (column) => column.notNull())
    .addColumn('links', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('tree', bytes, (column) => column.notNull())
    .execute();
}
