import { type CrawlRequest, LINK_REASONS, PASSING_REASONS } from '@weblode/crawler/frontier';
import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import { sessionOf } from '../session.js';
import { lockHosts, rankQueue } from './hosts.js';
import { inTransaction, type Queue } from './queue.js';
import { pagesOf, REQUEST_COLUMNS, type RequestRow, requestOf, rowsOf } from './rows.js';

/** `own` is false for a URL that another crawl found. */
export type Wanted = (request: CrawlRequest, own: boolean) => boolean;

export type Reopening =
  /** These URLs, if they failed, were ruled out or have lost their document. */
  | { readonly kind: 'seeds'; readonly keys: readonly string[] }
  /** This crawl's failures that may have passed. */
  | { readonly kind: 'failures' }
  /** What other crawls left waiting, and links that other settings ruled out. */
  | { readonly kind: 'leftovers'; readonly wanted: Wanted }
  /** All that was taken up before a time, with the pages that change most often first. */
  | { readonly kind: 'stale'; readonly before: number; readonly wanted: Wanted };

type Row = RequestRow & { crawl: string };

const COLUMNS = sql`${REQUEST_COLUMNS}, crawl`;
const HAS_DOCUMENT = sql`exists (select 1 from documents where documents.id = crawl_urls.url)`;
/** Laplace's estimate of the chance that a check finds a change. The first fetch is no change. */
const CHANGE_RATE = sql`changes / (checks + 1.0)`;

/** Puts URLs back in a crawl's queue, and says how many. */
export async function reopen(queue: Queue, which: Reopening): Promise<number> {
  const condition = conditionOf(queue, which);
  let count = 0;
  for await (const page of candidates(queue, which, condition)) {
    const rows = page.filter(
      (row) => !('wanted' in which) || which.wanted(requestOf(row), row.crawl === queue.crawl),
    );
    if (rows.length === 0) continue;
    count += await inTransaction(queue, async (transaction) => {
      const hosts = await lockHosts(
        transaction,
        rows.map(({ host }) => host),
      );
      const { numAffectedRows } = await sql`
        update crawl_urls
        set state = 'waiting', crawl = ${queue.crawl}, reason = null, detail = null,
            version = case when ${HAS_DOCUMENT} then version end,
            priority = ${which.kind === 'stale' ? CHANGE_RATE : sql`priority`},
            depth = ${which.kind === 'seeds' ? sql`0` : sql`depth`}
        where serial in (${sql.join(rows.map(({ serial }) => serial))}) and (${condition})`.execute(
        transaction.db,
      );
      for (const host of hosts.keys()) await rankQueue(transaction, host);
      return Number(numAffectedRows);
    });
  }
  return count;
}

async function* candidates(
  { store }: Queue,
  which: Reopening,
  condition: RawBuilder<unknown>,
): AsyncGenerator<Row[]> {
  const { db } = sessionOf(store);
  if (which.kind !== 'seeds') return yield* pagesOf<Row>(db, COLUMNS, condition);
  for (const keys of inBatches(which.keys)) {
    yield await rowsOf<Row>(
      db,
      sql`select ${COLUMNS} from crawl_urls where key in (${sql.join(keys)}) and (${condition})`,
    );
  }
}

function conditionOf({ crawl }: Queue, which: Reopening): RawBuilder<unknown> {
  switch (which.kind) {
    case 'seeds':
      return sql`state in ('failed', 'skipped', 'gone') or (state in ('stored', 'unchanged') and not ${HAS_DOCUMENT})`;
    case 'failures':
      return sql`state = 'failed' and crawl = ${crawl} and reason in (${sql.join(PASSING_REASONS)})`;
    case 'leftovers':
      return sql`depth > 0 and ((state = 'waiting' and crawl <> ${crawl}) or
        (state = 'skipped' and reason <> 'trap' and reason in (${sql.join(LINK_REASONS)})))`;
    case 'stale':
      return sql`ended_at <= ${which.before} and state not in ('waiting', 'resting', 'lent')`;
  }
}
