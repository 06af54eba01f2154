import type { Database, Engine } from '../engine.js';

export async function createJobs(db: Database, engine: Engine): Promise<void> {
  await db.schema
    .createTable('jobs')
    .addColumn('id', engine.types.identifier, (column) => column.primaryKey())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .execute();
}
