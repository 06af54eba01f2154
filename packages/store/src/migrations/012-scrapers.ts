import { sql } from 'kysely';
import type { Database } from '../engine.js';

export async function createScrapers(db: Database): Promise<void> {
  await sql`create table scrapers (name text primary key, record text not null)`.execute(db);
  await sql`
    create table scraped_pages (
      key integer not null references documents on delete cascade,
      scraper text not null references scrapers on delete cascade,
      digest text not null,
      found text not null,
      primary key (key, scraper)
    )`.execute(db);
}
