import { sql } from 'kysely';
import type { Row } from '../engine.js';
import type { Session } from '../session.js';

export async function insert({ db }: Session, table: string, rows: readonly Row[]): Promise<void> {
  const columns = Object.keys(rows[0]);
  const tuples = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  await sql`
    insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.ref(column)))})
    values ${sql.join(tuples)}`.execute(db);
}

export function withSnapshot<Result>(
  { engine, db }: Session,
  work: (snapshot: Session) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (connection) => {
    await engine.beginSnapshot.execute(connection);
    try {
      await engine.limitPauses(connection, 0);
      return await work({ engine, db: connection });
    } finally {
      // Nothing was written, and it fails only if the transaction is over already.
      await sql`rollback`.execute(connection).catch(() => {});
    }
  });
}
