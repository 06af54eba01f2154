import type { Database } from '../database.js';

export async function createScrapers(db: Database): Promise<void> {
  await db.query`create table scrapers (name text primary key, record text not null)`;
  await db.query`
    create table scraped_pages (
      key integer not null references documents on delete cascade,
      scraper text not null references scrapers on delete cascade,
      digest text not null,
      found text not null,
      primary key (key, scraper)
    )`;
}
