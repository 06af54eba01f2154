import { sql } from 'kysely';
import { rowsOf } from '../frontier/rows.js';
import { sessionOf } from '../session.js';
import type { Store } from '../store.js';

export async function readCrawlNote(store: Store, name: string): Promise<string | null> {
  const [row] = await rowsOf<{ text: string }>(
    sessionOf(store).db,
    sql`select text from crawl_notes where name = ${name}`,
  );
  return row?.text ?? null;
}

export async function writeCrawlNote(store: Store, name: string, text: string): Promise<void> {
  await sql`
    insert into crawl_notes values (${name}, ${text})
    on conflict (name) do update set text = excluded.text`.execute(sessionOf(store).db);
}
