import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database.js';
import { deriveAgain, forgetDerivation } from '../documents/derive-again.js';
import { StoreError } from '../errors.js';
import { join, raw } from '../sql.js';
import type { Store } from '../store.js';

/** Copied row for row, in an order that satisfies their foreign keys. A test accounts for the rest. */
export const COPIED_TABLES = [
  'documents',
  'contents',
  'pieces',
  'site_templates',
  'sketches',
  'topic_runs',
  'topic_members',
  'scrapers',
  'scraped_pages',
  'sound_links',
  'sound_files',
  'crawl_urls',
  'crawl_hosts',
  'crawl_queues',
  'crawl_notes',
  'jobs',
] as const;

export interface CopyOptions {
  readonly signal?: AbortSignal;
  /** Hears how many rows have been copied, of how many. */
  readonly onProgress?: (done: number, total: number) => void;
}

const PAGE_SIZE = 200;
const PIECES_IN_A_PAGE = 50;

type Counts = Record<(typeof COPIED_TABLES)[number], number>;

/**
 * Copies all that a store holds at one moment into an empty one, on either engine, in bounded
 * memory. It is one transaction: after an error or an abort the target is still empty.
 *
 * @throws {StoreError} `target-not-empty`
 */
export function copyStore(
  from: Store,
  to: Store,
  options: CopyOptions = {},
): Promise<{ documents: number; urls: number }> {
  return to.db.atomically(async (target) => {
    const { engine } = target;
    // Each side of a copy waits on the other.
    await engine.limitPauses(target, 0);
    await assertEmpty(target);
    const counts = await from.db.snapshot((source) => copyTables(source, target, options));
    await engine.advanceKey(target, 'documents', 'key');
    await engine.advanceKey(target, 'crawl_urls', 'serial');
    return { documents: counts.documents, urls: counts.crawl_urls };
  });
}

async function assertEmpty(target: Database): Promise<void> {
  const counts = await countRows(target);
  if (Object.values(counts).every((count) => count === 0)) return;
  const held = counts.documents > 0 ? 'documents' : 'the records of earlier work';
  throw new StoreError(
    'target-not-empty',
    `${target.engine.location} already holds ${held}, so it was left alone. Copy into a new database.`,
  );
}

async function countRows(db: Database): Promise<Counts> {
  const columns = COPIED_TABLES.map((table) => raw(`(select count(*) from ${table}) as ${table}`));
  return (await db.query<Counts>`select ${join(columns)}`)[0];
}

async function copyTables(
  source: Database,
  target: Database,
  { signal, onProgress }: CopyOptions,
): Promise<Counts> {
  const counts = await countRows(source);
  // Each document counts once more, for being indexed.
  const total = Object.values(counts).reduce((sum, count) => sum + count, counts.documents);
  let done = 0;
  async function advance(rows: number): Promise<void> {
    done += rows;
    onProgress?.(done, total);
    // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
    await nextTurn();
    signal?.throwIfAborted();
  }
  for (const table of COPIED_TABLES) {
    const pageSize = table === 'pieces' ? PIECES_IN_A_PAGE : PAGE_SIZE;
    for await (const rows of source.engine.rowsOf(source, table, pageSize)) {
      await target.insert(table, rows);
      await advance(rows.length);
    }
  }
  await forgetDerivation(target);
  await deriveAgain(target, advance);
  return counts;
}
