import type { Database } from '../database.js';

/** Deriving the documents again fills in the columns. */
export async function addBylinesAndSites(db: Database): Promise<void> {
  await db.query`alter table documents add column author text`;
  await db.query`alter table documents add column published text`;
  await db.query`alter table documents add column site text`;
  // 1 once the page has been held against its site's template, and 1 if that may have changed it.
  await db.query`alter table documents add column fitted integer not null default 0`;
  await db.query`alter table documents add column trimmed integer not null default 0`;
  await db.query`create index documents_site on documents (site, fitted) where site is not null`;
  await db.query`create table site_templates (site text primary key, template text not null)`;
  await db.query`update weblode_settings set value = '' where name = 'derivation'`;
}
