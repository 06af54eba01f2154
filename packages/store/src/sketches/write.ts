import { sql } from 'kysely';
import { mayOnlyRead } from '../errors.js';
import { atomically, type Session } from '../session.js';
import type { TextSketch } from './sketch.js';
import { encodeMinima, type SketchTables } from './table.js';

/** A sketch, with the version of the document that it was made from. */
export interface NewSketch extends TextSketch {
  readonly key: number;
  readonly digest: string;
}

/** Sketches only save time, so someone who may only read the database goes without. */
export async function keepSketches(
  session: Session<SketchTables>,
  recipe: string,
  sketches: readonly NewSketch[],
): Promise<void> {
  if (sketches.length === 0) return;
  try {
    await atomically(session.db, (db) => insertCurrent({ ...session, db }, recipe, sketches));
  } catch (error) {
    if (!mayOnlyRead(error) || session.db.isTransaction) throw error;
  }
}

/** Leaves out the documents that were replaced or removed since they were read, or are being. */
async function insertCurrent(
  { db, engine }: Session<SketchTables>,
  recipe: string,
  sketches: readonly NewSketch[],
): Promise<void> {
  const keys = sketches.map(({ key }) => key);
  const current = await db
    .selectFrom('documents')
    .select(['key', 'text_digest as digest'])
    .where('key', 'in', keys)
    .modifyEnd(engine.rowLock(sql`for share skip locked`))
    .execute();
  const digests = new Map(current.map(({ key, digest }) => [key, digest]));
  const rows = sketches
    .filter(({ key, digest }) => digests.get(key) === digest)
    .map(({ key, fingerprint, minima }) => ({
      key,
      recipe,
      fingerprint,
      minima: encodeMinima(minima),
    }));
  if (rows.length === 0) return;
  await db
    .insertInto('sketches')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
