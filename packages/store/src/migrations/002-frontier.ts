import type { Database } from '../database.js';

export async function createFrontier(db: Database): Promise<void> {
  const { generatedKey, identifier } = db.engine.types;
  await db.query`
    create table crawl_urls (
      serial ${generatedKey},
      key ${identifier} not null unique,
      crawl ${identifier} not null,
      url ${identifier} not null,
      host ${identifier} not null,
      depth integer not null,
      priority double precision not null,
      referrer text,
      trail text not null,
      state ${identifier} not null,
      attempts integer default 0 not null,
      due_at bigint,
      token text,
      reason ${identifier},
      detail text,
      status integer,
      type text,
      size bigint,
      version text,
      checks integer default 0 not null,
      changes integer default 0 not null,
      ended_at bigint
    )`;
  // Partial, so that picking the next URL costs the same however many are done.
  await db.query`
    create index crawl_urls_waiting on crawl_urls (crawl, host, priority desc, serial)
    where state = 'waiting'`;
  await db.query`create index crawl_urls_due on crawl_urls (due_at) where due_at is not null`;
  await db.query`create index crawl_urls_failed on crawl_urls (crawl) where state = 'failed'`;
  await db.query`
    create table crawl_hosts (host ${identifier} primary key, pace text not null, ready_at bigint not null)`;
  await db.query`
    create table crawl_queues (
      crawl ${identifier} not null,
      host ${identifier} not null,
      priority double precision not null,
      serial bigint not null,
      constraint crawl_queues_key primary key (crawl, host)
    )`;
  await db.query`create index crawl_queues_best on crawl_queues (crawl, priority desc, serial)`;
  await db.query`create table crawl_notes (name ${identifier} primary key, text text not null)`;
}
