import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Database, Engine } from '../engine.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

export async function createFrontier(db: Database, engine: Engine): Promise<void> {
  await createUrls(db, engine);
  await createHosts(db, engine);
  await db.schema
    .createTable('crawl_notes')
    .addColumn('name', engine.types.identifier, (column) => column.primaryKey())
    .addColumn('text', 'text', required)
    .execute();
}

async function createUrls(db: Database, { types }: Engine): Promise<void> {
  await db.schema
    .createTable('crawl_urls')
    .addColumn('serial', types.generatedKey)
    .addColumn('key', types.identifier, (column) => column.notNull().unique())
    .addColumn('crawl', types.identifier, required)
    .addColumn('url', types.identifier, required)
    .addColumn('host', types.identifier, required)
    .addColumn('depth', 'integer', required)
    .addColumn('priority', 'double precision', required)
    .addColumn('referrer', 'text')
    .addColumn('trail', 'text', required)
    .addColumn('state', types.identifier, required)
    .addColumn('attempts', 'integer', counter)
    .addColumn('due_at', 'bigint')
    .addColumn('token', 'text')
    .addColumn('reason', types.identifier)
    .addColumn('detail', 'text')
    .addColumn('status', 'integer')
    .addColumn('type', 'text')
    .addColumn('size', 'bigint')
    .addColumn('version', 'text')
    .addColumn('checks', 'integer', counter)
    .addColumn('changes', 'integer', counter)
    .addColumn('ended_at', 'bigint')
    .execute();
  // Partial, so that picking the next URL costs the same however many are done.
  await sql`
    create index crawl_urls_waiting on crawl_urls (crawl, host, priority desc, serial)
    where state = 'waiting'`.execute(db);
  await sql`create index crawl_urls_due on crawl_urls (due_at) where due_at is not null`.execute(
    db,
  );
  await sql`create index crawl_urls_failed on crawl_urls (crawl) where state = 'failed'`.execute(
    db,
  );
}

async function createHosts(db: Database, { types }: Engine): Promise<void> {
  await db.schema
    .createTable('crawl_hosts')
    .addColumn('host', types.identifier, (column) => column.primaryKey())
    .addColumn('pace', 'text', required)
    .addColumn('ready_at', 'bigint', required)
    .execute();
  await db.schema
    .createTable('crawl_queues')
    .addColumn('crawl', types.identifier, required)
    .addColumn('host', types.identifier, required)
    .addColumn('priority', 'double precision', required)
    .addColumn('serial', 'bigint', required)
    .addPrimaryKeyConstraint('crawl_queues_key', ['crawl', 'host'])
    .execute();
  await sql`create index crawl_queues_best on crawl_queues (crawl, priority desc, serial)`.execute(
    db,
  );
}
