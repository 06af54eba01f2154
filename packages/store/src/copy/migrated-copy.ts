import { Database } from '../database.js';
import { changeFormat, migrate, readVersion } from '../migrate.js';
import { temporarySqlite } from '../sqlite/engine.js';

/** A row may hold a whole document. */
const PAGE_SIZE = 10;
const NOT_COPIED = /^(?:search|sqlite|weblode)_/;

/**
 * A database that must be migrated, and that we may only read, is read through a temporary copy.
 * The copy refuses writes too, since they would be lost.
 */
export async function migratedCopyOf(source: Database): Promise<Database> {
  const db = new Database(temporarySqlite(source.engine.location));
  try {
    await changeFormat(db, await readVersion(source));
    await db.query`pragma foreign_keys = off`;
    const tables = await db.query<{ name: string }>`
      select name from sqlite_schema where type = 'table'`;
    await source.snapshot(async (snapshot) => {
      for (const { name } of tables.filter(({ name }) => !NOT_COPIED.test(name))) {
        for await (const rows of source.engine.rowsOf(snapshot, name, PAGE_SIZE)) {
          await db.insert(name, rows);
        }
      }
    });
    await migrate(db, false);
    await db.query`pragma query_only = on`;
    return db;
  } catch (error) {
    await db.engine.close();
    throw error;
  }
}
