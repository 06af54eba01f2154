// Saved scrapers, and what each last found on each page. Both are kept as JSON.

import type { StoredDocument } from '../documents/document.js';
import { readSummaries, withBodies } from '../documents/read.js';
import { type Selection, selected } from '../documents/selection.js';
import { join, list, sql } from '../sql.js';
import type { Store } from '../store.js';

export interface ScrapedPage<Found> {
  readonly id: string;
  /** The document's hash at the time. */
  readonly hash: string;
  readonly found: Found;
}

/** By name, in order. */
export async function readScrapers<Saved>(store: Store): Promise<Map<string, Saved>> {
  const rows = await store.db.query<{ name: string; record: string }>`select * from scrapers`;
  rows.sort((a, b) => (a.name < b.name ? -1 : 1));
  return new Map(rows.map(({ name, record }) => [name, JSON.parse(record)]));
}

/** Adds a scraper or replaces the one with its name. With `isNew`, what that one found is forgotten. */
export function writeScraper(
  store: Store,
  name: string,
  saved: object,
  isNew: boolean,
): Promise<void> {
  return store.db.atomically(async (db) => {
    if (isNew) await db.query`delete from scraped_pages where scraper = ${name}`;
    await db.query`
      insert into scrapers values (${name}, ${JSON.stringify(saved)})
      on conflict (name) do update set record = excluded.record`;
  });
}

/** Returns whether there was one. */
export async function removeScraper(store: Store, name: string): Promise<boolean> {
  return (await store.db.change`delete from scrapers where name = ${name}`) > 0;
}

/** What a scraper found on some pages, by id. Give a few hundred at most. */
export async function readScraped<Found>(
  store: Store,
  name: string,
  pages: readonly { id: string }[],
): Promise<Map<string, ScrapedPage<Found>>> {
  if (pages.length === 0) return new Map();
  const rows = await store.db.query<ScrapedPage<string>>`
    select id, scraped_pages.digest as hash, found from documents join scraped_pages using (key)
    where scraper = ${name} and id in ${list(pages.map(({ id }) => id))}`;
  return new Map(rows.map((row) => [row.id, { ...row, found: JSON.parse(row.found) }]));
}

/** Pages and scrapers that have been removed meanwhile are passed over. */
export async function writeScraped(
  store: Store,
  name: string,
  pages: readonly ScrapedPage<unknown>[],
): Promise<void> {
  if (pages.length === 0) return;
  const values = pages.map(({ id, hash, found }) => list([id, hash, JSON.stringify(found)]));
  await store.db.change`
    with given (id, digest, found) as (values ${join(values)})
    insert into scraped_pages
    select key, name, given.digest, found from given join documents using (id), scrapers where name = ${name}
    on conflict (key, scraper) do update set digest = excluded.digest, found = excluded.found`;
}

/** The selected pages that have changed since a scraper found something on them. */
export async function* readChangedPages(
  store: Store,
  name: string,
  selection: Selection,
): AsyncGenerator<StoredDocument<'tree'>> {
  const isChanged = sql`${await selected(store.db, selection)} and exists (
    select 1 from scraped_pages as seen
    where seen.key = documents.key and scraper = ${name} and seen.digest <> documents.digest)`;
  yield* withBodies(store.db, readSummaries(store.db, isChanged), ['tree']);
}

/** How many of the selected pages a scraper has found something on. */
export async function countScraped(store: Store, name: string, which: Selection): Promise<number> {
  const [{ count }] = await store.db.query<{ count: number }>`
    select count(*) as count from documents where ${await selected(store.db, which)}
    and key in (select key from scraped_pages where scraper = ${name})`;
  return count;
}
