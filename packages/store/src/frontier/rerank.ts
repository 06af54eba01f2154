import type { CrawlRequest } from '@weblode/crawler/frontier';
import { sql } from 'kysely';
import { inBatches } from '../batches.js';
import { sessionOf } from '../session.js';
import { lockHosts, rankQueue } from './hosts.js';
import { inTransaction, type Queue } from './queue.js';
import { REQUEST_COLUMNS, type RequestRow, requestOf, rowsOf } from './rows.js';

const ROWS_A_TRANSACTION = 512;
const ROWS_A_STATEMENT = 128;

export async function rerank(
  queue: Queue,
  score: (request: CrawlRequest) => number,
): Promise<number> {
  const { db } = sessionOf(queue.store);
  // Listed first, since changing priorities would reorder the index under a paged read.
  const waiting = await rowsOf<{ serial: number }>(
    db,
    sql`select serial from crawl_urls where state = 'waiting' and crawl = ${queue.crawl}`,
  );
  for (const batch of inBatches(waiting, ROWS_A_TRANSACTION)) {
    const serials = sql.join(batch.map(({ serial }) => serial));
    const rows = await rowsOf<RequestRow>(
      db,
      sql`select ${sql.raw(REQUEST_COLUMNS)} from crawl_urls where serial in (${serials})`,
    );
    const moved = rows
      .map((row) => ({ ...row, score: score(requestOf(row)) }))
      .filter((row) => row.score !== row.priority);
    if (moved.length > 0) await move(queue, moved);
  }
  return waiting.length;
}

function move(queue: Queue, rows: readonly (RequestRow & { score: number })[]): Promise<void> {
  return inTransaction(queue, async (transaction) => {
    const hosts = await lockHosts(
      transaction,
      rows.map(({ host }) => host),
    );
    for (const batch of inBatches(rows, ROWS_A_STATEMENT)) {
      const values = batch.map(
        ({ serial, score }) => sql`(cast(${serial} as bigint), cast(${score} as double precision))`,
      );
      await sql`
        update crawl_urls set priority = scores.column2 from (values ${sql.join(values)}) as scores
        where serial = scores.column1 and state = 'waiting'`.execute(transaction.db);
    }
    for (const host of hosts.keys()) await rankQueue(transaction, host);
  });
}
