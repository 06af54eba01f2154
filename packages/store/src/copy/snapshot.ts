import { sql } from 'kysely';
import type { Session } from '../session.js';

export type Row = Record<string, unknown>;

const PAGE_SIZE = 200;

/** Runs `work` on the database as it is at one moment, without holding up any writer. */
export function withSnapshot<Result>(
  { engine, db }: Session,
  work: (snapshot: Session) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (connection) => {
    const snapshot = { engine, db: connection };
    // Not the driver's own `begin`, which on SQLite takes the write lock.
    const mode = engine.name === 'postgres' ? sql`isolation level repeatable read` : sql`deferred`;
    await sql`begin ${mode}`.execute(connection);
    try {
      await allowIdling(snapshot);
      return await work(snapshot);
    } finally {
      // Nothing was written, and it fails only if the transaction is over already.
      await sql`rollback`.execute(connection).catch(() => {});
    }
  });
}

/** Each side of a copy waits on the other, which PostgreSQL would take for a frozen process. */
export async function allowIdling({ engine, db }: Session): Promise<void> {
  if (engine.name !== 'postgres') return;
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
}

/** Every row of a table in a snapshot, a page at a time. */
export function pagesOf(snapshot: Session, table: string): AsyncGenerator<Row[]> {
  return (snapshot.engine.name === 'postgres' ? byCursor : byRowId)(snapshot, table);
}

async function* byCursor({ db }: Session, table: string): AsyncGenerator<Row[]> {
  await sql`declare pages no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE_SIZE)} from pages`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close pages`.execute(db);
}

async function* byRowId({ db }: Session, table: string): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const { rows } = await sql<Row & { row_id: number }>`
      select rowid as row_id, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${sql.lit(PAGE_SIZE)}`.execute(db);
    if (rows.length === 0) return;
    after = rows[rows.length - 1].row_id;
    yield rows.map(({ row_id: _, ...row }) => row);
  }
}
