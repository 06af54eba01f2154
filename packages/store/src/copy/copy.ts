import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { groupsThatFit } from '../documents/read.js';
import { StoreError } from '../errors.js';
import { indexableText } from '../search/terms.js';
import { atomically, type Session, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import type { DocumentsTable } from '../tables.js';
import { allowIdling, pagesOf, type Row, withSnapshot } from './snapshot.js';
import { COPIED_TABLES, type CopiedTable, GENERATED_KEYS } from './tables.js';

export interface CopyOptions {
  readonly signal?: AbortSignal;
  /** Hears how many rows have been copied, of how many. */
  readonly onProgress?: (done: number, total: number) => void;
}

type Counts = Record<CopiedTable, number>;
type Summary = Pick<DocumentsTable, 'title' | 'characters'> & { key: number };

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
  const { engine, db } = sessionOf(to);
  return atomically(db, async (transaction) => {
    const target = { engine, db: transaction };
    await allowIdling(target);
    await assertEmpty(target);
    const counts = await withSnapshot(sessionOf(from), (source) =>
      copyTables(source, target, options),
    );
    if (engine.name === 'postgres') await advanceSequences(target);
    return { documents: counts.documents, urls: counts.crawl_urls };
  });
}

async function assertEmpty(target: Session): Promise<void> {
  const counts = await countRows(target);
  if (Object.values(counts).every((count) => count === 0)) return;
  const held = counts.documents > 0 ? 'documents' : 'the records of earlier work';
  throw new StoreError(
    'target-not-empty',
    `${target.engine.location} already holds ${held}, so it was left alone. Copy into a new database.`,
  );
}

async function countRows({ db }: Session): Promise<Counts> {
  const columns = COPIED_TABLES.map(
    (table) => sql`(select count(*) from ${sql.table(table)}) as ${sql.ref(table)}`,
  );
  return (await sql<Counts>`select ${sql.join(columns)}`.execute(db)).rows[0];
}

async function copyTables(
  source: Session,
  target: Session,
  { signal, onProgress }: CopyOptions,
): Promise<Counts> {
  const counts = await countRows(source);
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  let done = 0;
  for (const table of COPIED_TABLES) {
    const steps =
      table === 'contents' ? copyContents(source, target) : copyRows(source, target, table);
    for await (const rows of steps) {
      done += rows;
      onProgress?.(done, total);
      // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
      await nextTurn();
      signal?.throwIfAborted();
    }
  }
  return counts;
}

async function* copyRows(source: Session, target: Session, table: string): AsyncGenerator<number> {
  for await (const rows of pagesOf(source, table)) {
    await insert(target, table, rows);
    yield rows.length;
  }
}

/** Bodies go by size rather than by number, and are indexed on the way. */
async function* copyContents(source: Session, target: Session): AsyncGenerator<number> {
  for await (const page of pagesOf(source, 'documents')) {
    for (const group of groupsThatFit(page as Summary[])) {
      const titles = new Map(group.map(({ key, title }) => [key, title]));
      const bodies = await source.db
        .selectFrom('contents')
        .selectAll()
        .where('key', 'in', [...titles.keys()])
        .orderBy('key')
        .execute();
      await insert(target, 'contents', bodies);
      for (const { key, text } of bodies) {
        const entry = { title: indexableText(titles.get(key) ?? ''), body: indexableText(text) };
        await target.engine.searchIndex.add(target.db, key, entry);
      }
      yield bodies.length;
    }
  }
}

async function insert({ db }: Session, table: string, rows: readonly Row[]): Promise<void> {
  const columns = Object.keys(rows[0]);
  const tuples = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  await sql`
    insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.ref(column)))})
    values ${sql.join(tuples)}`.execute(db);
}

/** Unlike SQLite, PostgreSQL does not move a counter past the keys that it is given. */
async function advanceSequences({ db }: Session): Promise<void> {
  for (const [table, column] of Object.entries(GENERATED_KEYS)) {
    await sql`
      select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.ref(column)}))
      from ${sql.table(table)}`.execute(db);
  }
}
