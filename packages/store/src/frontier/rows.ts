import type { CrawlRequest, Reason, UrlState } from '@weblode/crawler/frontier';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../engine.js';

/** The columns of `crawl_urls` that make a request. */
export interface RequestRow extends Omit<CrawlRequest, 'trail'> {
  /** The order in which URLs were first seen. */
  serial: number;
  trail: string;
}

export interface StateRow {
  /** The crawl whose queue the URL is in, or was last in. */
  crawl: string;
  state: UrlState;
  reason: Reason | null;
}

export const REQUEST_COLUMNS = 'serial, key, url, host, depth, priority, referrer, trail';

export const HAS_DOCUMENT = 'exists (select 1 from documents where documents.id = crawl_urls.url)';

export function requestOf({
  url,
  key,
  host,
  depth,
  priority,
  referrer,
  trail,
}: RequestRow): CrawlRequest {
  return { url, key, host, depth, priority, referrer, trail: JSON.parse(trail) };
}

export async function rowsOf<Row>(db: Database, query: RawBuilder<unknown>): Promise<Row[]> {
  return (await query.execute(db)).rows as Row[];
}

const PAGE_SIZE = 500;

/** The rows of `crawl_urls` that meet a condition, a page at a time and with no cursor held open. */
export async function* pagesOf<Row extends { serial: number }>(
  db: Database,
  columns: RawBuilder<unknown>,
  condition: RawBuilder<unknown>,
): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const page = await rowsOf<Row>(
      db,
      sql`select ${columns} from crawl_urls where serial > ${after} and (${condition})
          order by serial limit ${sql.lit(PAGE_SIZE)}`,
    );
    if (page.length > 0) yield page;
    if (page.length < PAGE_SIZE) return;
    after = page[PAGE_SIZE - 1].serial;
  }
}
