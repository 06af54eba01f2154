import { type CrawlRequest, LINK_REASONS, PASSING_REASONS } from '@weblode/crawler/frontier';
import { empty, inBatches, join, list, type Sql, sql } from '../sql.js';
import {
  HAS_DOCUMENT,
  inTransaction,
  lockHosts,
  pagesOfUrls,
  type Queue,
  REQUEST_COLUMNS,
  type RequestRow,
  rankQueue,
  requestOf,
} from './queue.js';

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

const ROWS_RERANKED_AT_ONCE = 256;
const COLUMNS = sql`${REQUEST_COLUMNS}, crawl`;
/** Naming a URL is the one way to store again a document that was removed. */
const AS_SEED = sql`depth = 0, version = case when ${HAS_DOCUMENT} then version end,
  checks = case when ${HAS_DOCUMENT} then checks else 0 end,`;
const HAS_ENDED = sql`ended_at is not null and state not in ('waiting', 'resting', 'lent')`;
/** Laplace's estimate of the chance that a check finds a change. The first fetch is no change. */
const CHANGE_RATE = sql`changes / (checks + 1.0)`;

/** Puts URLs back in a crawl's queue. */
export async function reopen(queue: Queue, which: Reopening): Promise<void> {
  const condition = conditionOf(queue, which);
  const { crawl } = queue;
  if (which.kind === 'stale') await inTransaction(queue, promoteWaiting);
  for await (const page of candidates(queue, which, condition)) {
    const rows = page.filter(
      (row) => !('wanted' in which) || which.wanted(requestOf(row), row.crawl === crawl),
    );
    if (rows.length === 0) continue;
    const update = sql`
      update crawl_urls
      set state = 'waiting', crawl = ${crawl}, reason = null, detail = null,
        ${which.kind === 'seeds' ? AS_SEED : empty}
        priority = ${which.kind === 'stale' ? CHANGE_RATE : sql`priority`}
      where serial in ${list(rows.map(({ serial }) => serial))} and (${condition})`;
    await reorder(queue, rows, update);
  }
}

/** Gives each waiting URL a new priority, and says how many there were. */
export async function rerank(
  queue: Queue,
  score: (request: CrawlRequest) => number,
): Promise<number> {
  // Listed first, since changing priorities would reorder the index under a paged read.
  const waiting = await queue.db.query`
    select serial from crawl_urls where state = 'waiting' and crawl = ${queue.crawl}`;
  for (const batch of inBatches(waiting, ROWS_RERANKED_AT_ONCE)) {
    const rows = await queue.db.query<RequestRow>`
      select serial, ${REQUEST_COLUMNS} from crawl_urls
      where serial in ${list(batch.map(({ serial }) => serial))}`;
    const moved = rows
      .map((row) => ({ ...row, score: score(requestOf(row)) }))
      .filter((row) => row.score !== row.priority);
    if (moved.length === 0) continue;
    const scores = moved.map(
      ({ serial, score }) => sql`(cast(${serial} as bigint), cast(${score} as double precision))`,
    );
    const update = sql`
      update crawl_urls set priority = scores.column2 from (values ${join(scores)}) as scores
      where serial = scores.column1 and state = 'waiting'`;
    await reorder(queue, moved, update);
  }
  return waiting.length;
}

/** Runs an update that changes what waits at the hosts of these URLs. */
function reorder(queue: Queue, urls: readonly RequestRow[], update: Sql): Promise<void> {
  return inTransaction(queue, async (transaction) => {
    const hosts = await lockHosts(transaction, urls);
    await transaction.db.query`${update}`;
    for (const host of hosts.keys()) await rankQueue(transaction, host);
  });
}

/** Else refreshes that are each cut short would check the same few pages for ever. */
async function promoteWaiting({ db, crawl }: Queue): Promise<void> {
  await db.query`update crawl_queues set priority = priority + 1 where crawl = ${crawl}`;
  await db.query`update crawl_urls set priority = priority + 1 where state = 'waiting' and crawl = ${crawl}`;
}

async function* candidates(
  { db }: Queue,
  which: Reopening,
  condition: Sql,
): AsyncGenerator<(RequestRow & { crawl: string })[]> {
  if (which.kind !== 'seeds') return yield* pagesOfUrls(db, COLUMNS, condition);
  for (const keys of inBatches(which.keys)) {
    yield await db.query`
      select serial, ${COLUMNS} from crawl_urls where key in ${list(keys)} and (${condition})`;
  }
}

function conditionOf({ crawl }: Queue, which: Reopening): Sql {
  switch (which.kind) {
    case 'seeds':
      if (which.always) return HAS_ENDED;
      return sql`state in ('failed', 'skipped', 'gone') or (checks > 0 and due_at is null and not ${HAS_DOCUMENT})`;
    case 'failures':
      return sql`state = 'failed' and crawl = ${crawl} and
        (reason in ${list(PASSING_REASONS)} or status in (401, 403))`;
    case 'leftovers':
      return sql`depth > 0 and ((state = 'waiting' and crawl <> ${crawl}) or
        (state = 'skipped' and reason <> 'trap' and reason in ${list(LINK_REASONS)}))`;
    case 'refusals':
      return sql`state in ('failed', 'gone') or reason in ('redirect', 'meta-refresh', 'robots', 'noindex', 'sign-out')
        or (${HAS_ENDED} and version like '%"hasPasswordField":true%')`;
    case 'stale':
      return sql`${HAS_ENDED} and coalesce(reason, '') not in ('sign-in', 'removed')`;
  }
}
