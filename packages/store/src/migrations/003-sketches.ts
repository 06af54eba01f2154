import type { Database, Engine } from '../engine.js';

export async function createSketches(db: Database, engine: Engine): Promise<void> {
  const { identifier, bytes } = engine.types;
  await db.schema
    .createTable('sketches')
    .addColumn('key', 'integer', (column) =>
      column.notNull().references('contents.key').onDelete('cascade'),
    )
    .addColumn('recipe', identifier, (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('minima', bytes, (column) => column.notNull())
    .addPrimaryKeyConstraint('sketches_key_recipe', ['key', 'recipe'])
    .execute();
}
