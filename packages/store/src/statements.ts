// Plain SQL, for the statements that run for every page or link: building one costs more than running it.
import { inBatches } from './batches.js';
import type { Row } from './engine.js';
import type { Session } from './session.js';

/** `text` has a `?` for each value. */
export function run<Result = Row>(
  { engine, db }: Session,
  text: string,
  ...values: unknown[]
): Promise<Result[]> {
  return engine.run(db, text, values);
}

/** `into` is a table with its columns, and `tail` a clause such as `returning`. */
export async function insertRows<Result = Row>(
  { engine, db }: Session,
  into: string,
  rows: readonly (readonly unknown[])[],
  tail = '',
): Promise<Result[]> {
  const results: Result[] = [];
  let [size, text] = [0, ''];
  for (const batch of inBatches(rows, engine.rowsAnInsert)) {
    if (batch.length !== size) {
      size = batch.length;
      text = `insert into ${into} values ${Array(size).fill(placesFor(batch[0]))} ${tail}`;
    }
    results.push(...(await engine.run<Result>(db, text, size === 1 ? batch[0] : batch.flat())));
  }
  return results;
}

/** Such as `(?, ?)`. */
export function placesFor(values: readonly unknown[]): string {
  return `(${'?, '.repeat(values.length - 1)}?)`;
}
