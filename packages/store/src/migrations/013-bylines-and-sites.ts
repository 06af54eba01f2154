import { sql } from 'kysely';
import type { Database } from '../engine.js';

/** Deriving the documents again fills in the columns. */
export async function addBylinesAndSites(db: Database): Promise<void> {
  const statements = [
    sql`alter table documents add column author text`,
    sql`alter table documents add column published text`,
    sql`alter table documents add column site text`,
    sql`alter table documents add column fitted integer not null default 0`,
    sql`alter table documents add column trimmed integer not null default 0`,
    sql`create index documents_site on documents (site, fitted) where site is not null`,
    sql`create table site_templates (site text primary key, template text not null)`,
    sql`update weblode_settings set value = '' where name = 'derivation'`,
  ];
  for (const statement of statements) await statement.execute(db);
}
