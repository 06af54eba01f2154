import type { Database, Engine } from '../engine.js';

export async function createRuns(db: Database, engine: Engine): Promise<void> {
  await db.schema
    .createTable('crawl_runs')
    .addColumn('crawl', engine.types.identifier, (column) => column.primaryKey())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .execute();
}
