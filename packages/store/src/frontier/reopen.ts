import { type CrawlRequest, LINK_REASONS, PASSING_REASONS } from '@weblode/crawler/frontier';
import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import { sessionOf } from '../session.js';
import { lockHosts, rankQueue } from './hosts.js';
import { inTransaction, type Queue } from './queue.js';
import {
  HAS_DOCUMENT,
  pagesOf,
  REQUEST_COLUMNS,
  type RequestRow,
  requestOf,
  rowsOf,
} from './rows.js';

/** `own` is false for a URL that another crawl found. */
export type Wanted = (request: CrawlRequest, own: boolean) => boolean;

export type Reopening =
  /** These URLs, if they failed, were ruled out or have lost their document; or `always`. */
  | { readonly kind: 'seeds'; readonly keys: readonly string[]; readonly always?: boolean }
  /** This crawl's failures that may have passed. */
  | { readonly kind: 'failures' }
  /** What other crawls left waiting, and links that other settings ruled out. */
  | { readonly kind: 'leftovers'; readonly wanted: Wanted }
  /** All that may have been answered otherwise to a crawl that was signed in. */
  | { readonly kind: 'refusals'; readonly wanted: Wanted }
  /** All that has been taken up: after what is waiting, those that change most often first. */
  | { readonly kind: 'stale'; readonly wanted: Wanted };

type Row = RequestRow & { crawl: string };

const COLUMNS = sql`${sql.raw(REQUEST_COLUMNS)}, crawl`;
/** Naming a URL is the one way to store again a document that was removed. */
const AS_SEED = sql`depth = 0, version = case when ${sql.raw(HAS_DOCUMENT)} then version end,
  checks = case when ${sql.raw(HAS_DOCUMENT)} then checks else 0 end,`;
const HAS_ENDED = sql`ended_at is not null and state not in ('waiting', 'resting', 'lent')`;
/** Laplace's estimate of the chance that a check finds a change. The first fetch is no change. */
const CHANGE_RATE = sql`changes / (checks + 1.0)`;

/** Puts URLs back in a crawl's queue. */
export async function reopen(queue: Queue, which: Reopening): Promise<void> {
  const condition = conditionOf(queue, which);
  if (which.kind === 'stale') await promoteWaiting(queue);
  for await (const page of candidates(queue, which, condition)) {
    const rows = page.filter(
      (row) => !('wanted' in which) || which.wanted(requestOf(row), row.crawl === queue.crawl),
    );
    if (rows.length === 0) continue;
    await inTransaction(queue, async (transaction) => {
      const hosts = await lockHosts(
        transaction,
        rows.map(({ host }) => host),
      );
      await sql`
        update crawl_urls
        set state = 'waiting', crawl = ${queue.crawl}, reason = null, detail = null,
            ${which.kind === 'seeds' ? AS_SEED : sql``}
            priority = ${which.kind === 'stale' ? CHANGE_RATE : sql`priority`}
        where serial in (${sql.join(rows.map(({ serial }) => serial))}) and (${condition})`.execute(
        transaction.db,
      );
      for (const host of hosts.keys()) await rankQueue(transaction, host);
    });
  }
}

/** Else refreshes that are each cut short would check the same few pages for ever. */
function promoteWaiting(queue: Queue): Promise<void> {
  return inTransaction(queue, async ({ db, crawl }) => {
    await sql`update crawl_queues set priority = priority + 1 where crawl = ${crawl}`.execute(db);
    await sql`update crawl_urls set priority = priority + 1 where state = 'waiting' and crawl = ${crawl}`.execute(
      db,
    );
  });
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
      if (which.always) return HAS_ENDED;
      return sql`state in ('failed', 'skipped', 'gone') or (checks > 0 and due_at is null and not ${sql.raw(HAS_DOCUMENT)})`;
    case 'failures':
      return sql`state = 'failed' and crawl = ${crawl} and
        (reason in (${sql.join(PASSING_REASONS)}) or status in (401, 403))`;
    case 'leftovers':
      return sql`depth > 0 and ((state = 'waiting' and crawl <> ${crawl}) or
        (state = 'skipped' and reason <> 'trap' and reason in (${sql.join(LINK_REASONS)})))`;
    case 'refusals':
      return sql`state in ('failed', 'gone') or reason in ('redirect', 'meta-refresh', 'robots', 'noindex', 'sign-out')
        or (${HAS_ENDED} and version like '%"hasPasswordField":true%')`;
    case 'stale':
      return sql`${HAS_ENDED} and coalesce(reason, '') not in ('sign-in', 'removed')`;
  }
}
