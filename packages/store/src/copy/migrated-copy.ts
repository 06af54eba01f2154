import { sql } from 'kysely';
import type { Engine } from '../engine.js';
import { changeFormat, migrate, readVersion } from '../migrate.js';
import { temporarySqlite } from '../sqlite/engine.js';
import { insert, withSnapshot } from './rows.js';

/** A row may hold a whole document. */
const PAGE_SIZE = 10;

/**
 * A database that must be migrated, and that we may only read, is read through a temporary copy.
 * The copy refuses writes too, since they would be lost.
 */
export async function migratedCopyOf(source: Engine): Promise<Engine> {
  const engine = temporarySqlite(source.location);
  const { db } = engine;
  try {
    await changeFormat(engine, await readVersion(source, source.db));
    await sql`pragma foreign_keys = off`.execute(db);
    const tables = (await db.introspection.getTables()).map(({ name }) => name);
    await withSnapshot({ engine: source, db: source.db }, async (snapshot) => {
      for (const table of tables.filter((name) => !/^(?:search|weblode)_/.test(name))) {
        for await (const rows of source.rowsOf(snapshot.db, table, PAGE_SIZE)) {
          await insert({ engine, db }, table, rows);
        }
      }
    });
    await migrate(engine, false);
    await sql`pragma query_only = on`.execute(db);
    return engine;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
