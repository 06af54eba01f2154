import type { Frontier, UrlState } from '@weblode/crawler/frontier';
import { readCrawlNote, writeCrawlNote } from '../crawls/crawls.js';
import { inBatches } from '../sql.js';
import type { Store } from '../store.js';
import { discover, queued } from './discover.js';
import { groupCommits } from './group-commit.js';
import { expireOrphanedLeases, lend } from './lend.js';
import { inTransaction, lockHosts, timeAt } from './queue.js';
import { type Reopening, reopen, rerank } from './reopen.js';
import { type CommitPages, type Settlement, settle } from './settle.js';

export interface FrontierOptions<Content> {
  /** Names the queue. The crawls of one store share what has been seen, and each host's pace. */
  readonly crawl?: string;
  /** The crawl's limit on depth, if it has one. */
  readonly depth?: number;
  /** Stores each page as a document whose id is its URL. One that is then removed stays so. */
  readonly commit?: CommitPages<Content>;
  /** Whether pages that have arrived are still being read. A commit then waits a moment for them. */
  readonly isReading?: () => boolean;
  /** Default: the database's clock. */
  readonly now?: () => number;
}

export interface SqlFrontier<Content = unknown> extends Required<Frontier<Content>> {
  /** Puts URLs back in the queue. */
  reopen(which: Reopening): Promise<void>;
  /** The hosts that have URLs waiting, resting or lent. */
  hosts(): Promise<string[]>;
  /** Labels the documents that this crawl has stored. */
  label(label: string): Promise<void>;
}

/** Opens a crawl's frontier in a store. Any number of processes may have it open. */
export async function openFrontier<Content = unknown>(
  store: Store,
  { crawl = 'default', depth, commit, now, isReading }: FrontierOptions<Content> = {},
): Promise<SqlFrontier<Content>> {
  const { db } = store;
  const queue = { store, db, crawl, depth, clock: now, hasDocuments: !!commit };
  const submit = groupCommits((group: Settlement<Content>[]) => {
    const largest = Math.max(...group.map(bytesStoredBy));
    return inTransaction(queue, (transaction) => settle(transaction, group, commit), largest);
  }, isReading);
  await expireOrphanedLeases(db);
  return {
    lease: (options) => inTransaction(queue, (transaction) => lend(transaction, options)),
    complete: (lease, completion) => submit({ lease, completion }),
    retry: (lease, retry = {}) => submit({ lease, retry }),
    rerank: (score) => rerank(queue, score),
    reopen: (which) => reopen(queue, which),
    readNote: (name) => readCrawlNote(store, `${crawl} ${name}`),
    writeNote: (name, text) => writeCrawlNote(store, `${crawl} ${name}`, text),

    async add(discoveries) {
      for (const batch of inBatches(discoveries, 5000)) {
        await inTransaction(queue, async (transaction) => {
          await lockHosts(transaction, queued(batch));
          await discover(transaction, batch);
        });
      }
    },

    async renew(leases, duration) {
      const until = (await timeAt(queue)) + Math.ceil(duration);
      for (const { request, token } of leases) {
        await db.query`update crawl_urls set due_at = ${until} where key = ${request.key} and token = ${token}`;
      }
    },

    async lookUp(key) {
      const [row] = await db.query<{ state: UrlState; version: string | null }>`
        select state, version from crawl_urls where key = ${key}`;
      return row ? { state: row.state, version: JSON.parse(row.version ?? 'null') } : null;
    },

    async pending() {
      const [{ count }] = await db.query<{ count: number }>`
        select (select count(*) from crawl_urls where state = 'waiting' and crawl = ${crawl})
          + (select count(*) from crawl_urls where due_at is not null and crawl = ${crawl}) as count`;
      return count;
    },

    async countIntact(host) {
      const [{ count }] = await db.query<{ count: number }>`
        select count(*) as count from crawl_urls
        where crawl = ${crawl} and host = ${host} and state in ('stored', 'unchanged') and checks > 1`;
      return count;
    },

    async hosts() {
      const rows = await db.query<{ host: string }>`
        select host from crawl_queues where crawl = ${crawl}
        union select host from crawl_urls where due_at is not null and crawl = ${crawl}`;
      return rows.map(({ host }) => host);
    },

    async label(label) {
      await db.change`
        update documents set label = ${label}, category = null, confidence = null
        where id in (select url from crawl_urls where crawl = ${crawl} and version is not null)`;
    },
  };
}

function bytesStoredBy(settlement: Settlement<unknown>): number {
  if (!('completion' in settlement)) return 0;
  return (settlement.completion.version && settlement.completion.size) || 0;
}
