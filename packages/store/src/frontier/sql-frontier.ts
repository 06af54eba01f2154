import type {
  Completion,
  CrawlRequest,
  Discovery,
  Frontier,
  Lease,
  LeaseOptions,
  Offer,
  Retry,
  Standing,
} from '@weblode/crawler/frontier';
import { readCrawlNote, writeCrawlNote } from '../crawls/records.js';
import { inBatches, sql } from '../sql.js';
import type { Store } from '../store.js';
import { discover, queued } from './discover.js';
import { GroupCommit } from './group-commit.js';
import { expireOrphanedLeases, lend } from './lend.js';
import { inTransaction, lockHosts, type Queue, timeAt } from './queue.js';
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

/** Opens a crawl's frontier in a store. Any number of processes may have it open. */
export async function openFrontier<Content = unknown>(
  store: Store,
  options: FrontierOptions<Content> = {},
): Promise<SqlFrontier<Content>> {
  await expireOrphanedLeases(store.db);
  return new SqlFrontier(store, options);
}

export class SqlFrontier<Content = unknown> implements Frontier<Content> {
  readonly #queue: Queue;
  readonly #settlements: GroupCommit<Settlement<Content>, boolean>;

  constructor(store: Store, options: FrontierOptions<Content>) {
    const { crawl = 'default', depth, commit, now, isReading } = options;
    this.#queue = { store, db: store.db, crawl, depth, clock: now, hasDocuments: !!commit };
    this.#settlements = new GroupCommit((group) => {
      const largest = Math.max(...group.map(bytesStoredBy));
      return inTransaction(this.#queue, (queue) => settle(queue, group, commit), largest);
    }, isReading);
  }

  async add(discoveries: readonly Discovery[]): Promise<void> {
    for (const batch of inBatches(discoveries, 5000)) {
      await inTransaction(this.#queue, async (transaction) => {
        await lockHosts(transaction, queued(batch));
        await discover(transaction, batch);
      });
    }
  }

  lease(options: LeaseOptions): Promise<Offer> {
    return inTransaction(this.#queue, (transaction) => lend(transaction, options));
  }

  async renew(leases: readonly Lease[], duration: number): Promise<void> {
    const until = (await timeAt(this.#queue)) + Math.ceil(duration);
    for (const { request, token } of leases) {
      await this.#queue.db.query`
        update crawl_urls set due_at = ${until} where key = ${request.key} and token = ${token}`;
    }
  }

  complete(lease: Lease, completion: Completion<Content>): Promise<boolean> {
    return this.#settlements.submit({ lease, completion });
  }

  retry(lease: Lease, retry: Retry = {}): Promise<boolean> {
    return this.#settlements.submit({ lease, retry });
  }

  rerank(score: (request: CrawlRequest) => number): Promise<number> {
    return rerank(this.#queue, score);
  }

  async lookUp(key: string): Promise<Standing | null> {
    const [row] = await this.#queue.db.query<{ state: Standing['state']; version: string | null }>`
      select state, version from crawl_urls where key = ${key}`;
    return row ? { state: row.state, version: JSON.parse(row.version ?? 'null') } : null;
  }

  async pending(): Promise<number> {
    const { db, crawl } = this.#queue;
    const [{ count }] = await db.query<{ count: number }>`
      select (select count(*) from crawl_urls where state = 'waiting' and crawl = ${crawl})
        + (select count(*) from crawl_urls where due_at is not null and crawl = ${crawl}) as count`;
    return count;
  }

  async countIntact(host: string): Promise<number> {
    const { db, crawl } = this.#queue;
    const [{ count }] = await db.query<{ count: number }>`
      select count(*) as count from crawl_urls
      where crawl = ${crawl} and host = ${host} and state in ('stored', 'unchanged') and checks > 1`;
    return count;
  }

  readNote(name: string): Promise<string | null> {
    return readCrawlNote(this.#queue.store, `${this.#queue.crawl} ${name}`);
  }

  writeNote(name: string, text: string): Promise<void> {
    return writeCrawlNote(this.#queue.store, `${this.#queue.crawl} ${name}`, text);
  }

  /** Puts URLs back in the queue. */
  reopen(which: Reopening): Promise<void> {
    return reopen(this.#queue, which);
  }

  /** The hosts that have URLs waiting, resting or lent. */
  async hosts(): Promise<string[]> {
    const { db, crawl } = this.#queue;
    const rows = await db.query<{ host: string }>`
      select host from crawl_queues where crawl = ${crawl}
      union select host from crawl_urls where due_at is not null and crawl = ${crawl}`;
    return rows.map(({ host }) => host);
  }

  /** Labels the documents that this crawl has stored. */
  async label(label: string): Promise<void> {
    const update = sql`
      update documents set label = ${label}, category = null, confidence = null
      where id in (select url from crawl_urls where crawl = ${this.#queue.crawl} and version is not null)`;
    await this.#queue.db.atomically((db) => db.query`${update}`);
  }
}

function bytesStoredBy(settlement: Settlement<unknown>): number {
  if (!('completion' in settlement)) return 0;
  return (settlement.completion.version && settlement.completion.size) || 0;
}
