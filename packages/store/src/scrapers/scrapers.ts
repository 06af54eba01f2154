// Saved scrapers, and what each last found on each page. Both are kept as JSON.
import { sql } from 'kysely';
import type { StoredDocument } from '../documents/document.js';
import { readDocuments, readSummaries } from '../documents/read.js';
import { type Selection, selected } from '../documents/selection.js';
import { atomically, sessionOf } from '../session.js';
import type { Store } from '../store.js';

export interface ScrapedPage<Found> {
  readonly id: string;
  /** The document's hash at the time. */
  readonly hash: string;
  readonly found: Found;
}

/** By name, in order. */
export async function readScrapers<Saved>(store: Store): Promise<Map<string, Saved>> {
  const rows = await sessionOf(store).db.selectFrom('scrapers').selectAll().execute();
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
  return atomically(sessionOf(store).db, async (db) => {
    if (isNew) await sql`delete from scraped_pages where scraper = ${name}`.execute(db);
    await sql`
      insert into scrapers values (${name}, ${JSON.stringify(saved)})
      on conflict (name) do update set record = excluded.record`.execute(db);
  });
}

/** Returns whether there was one. */
export function removeScraper(store: Store, name: string): Promise<boolean> {
  return atomically(sessionOf(store).db, async (db) => {
    const result = await db.deleteFrom('scrapers').where('name', '=', name).executeTakeFirst();
    return result.numDeletedRows > 0;
  });
}

/** What a scraper found on some pages, by id. Give a few hundred at most. */
export async function readScraped<Found>(
  store: Store,
  name: string,
  pages: readonly { id: string }[],
): Promise<Map<string, ScrapedPage<Found>>> {
  if (pages.length === 0) return new Map();
  const { rows } = await sql<ScrapedPage<string>>`
    select id, scraped_pages.digest as hash, found from documents join scraped_pages using (key)
    where scraper = ${name} and id in (${sql.join(pages.map(({ id }) => id))})`.execute(
    sessionOf(store).db,
  );
  return new Map(rows.map((row) => [row.id, { ...row, found: JSON.parse(row.found) }]));
}

/** Pages and scrapers that have been removed meanwhile are passed over. */
export async function writeScraped(
  store: Store,
  name: string,
  pages: readonly ScrapedPage<unknown>[],
): Promise<void> {
  if (pages.length === 0) return;
  const values = pages.map(
    ({ id, hash, found }) => sql`(${id}, ${hash}, ${JSON.stringify(found)})`,
  );
  await atomically(sessionOf(store).db, (db) =>
    sql`
      with given (id, digest, found) as (values ${sql.join(values)})
      insert into scraped_pages
      select key, name, given.digest, found from given join documents using (id), scrapers where name = ${name}
      on conflict (key, scraper) do update set digest = excluded.digest, found = excluded.found`.execute(
      db,
    ),
  );
}

/** The selected pages that have changed since a scraper found something on them. */
export async function* readChangedPages(
  store: Store,
  name: string,
  selection: Selection,
): AsyncGenerator<StoredDocument<'tree'>> {
  const session = sessionOf(store);
  const isChanged = sql<boolean>`${await selected(session, selection)} and exists (
    select 1 from scraped_pages as seen
    where seen.key = documents.key and scraper = ${name} and seen.digest <> documents.digest)`;
  yield* readDocuments(session, readSummaries, isChanged, ['tree']);
}

/** How many of the selected pages a scraper has found something on. */
export async function countScraped(
  store: Store,
  name: string,
  selection: Selection,
): Promise<number> {
  const session = sessionOf(store);
  const { rows } = await sql<{ count: number }>`
    select count(*) as count from documents where ${await selected(session, selection)}
    and key in (select key from scraped_pages where scraper = ${name})`.execute(session.db);
  return rows[0].count;
}
