import type { Database } from './database.js';
import { deriveAgain } from './documents/derive-again.js';
import { StoreError } from './errors.js';
import { MIGRATIONS } from './migrations/index.js';

/** A database's format version is the number of migrations that it has been through. */
const FORMAT_VERSION = MIGRATIONS.length;

/** Brings the database to today's format and derivers, or refuses it untouched. */
export async function migrate(db: Database, create: boolean): Promise<void> {
  const version = await readVersion(db);
  if (version === 0 && !create) {
    throw new StoreError(
      'missing-database',
      `${db.engine.location} holds no corpus yet. Crawl, add or import something first.`,
    );
  }
  await db.engine.configure(db);
  if (version < FORMAT_VERSION) await changeFormat(db);
  await deriveAgain(db);
}

export async function changeFormat(whole: Database, format = FORMAT_VERSION): Promise<void> {
  const outcomes: unknown[] = [];
  await whole.atomically(async (db) => {
    await db.engine.lockSchema(db);
    // Another process may have migrated while we waited for the lock.
    const pending = MIGRATIONS.slice(await readVersion(db), format);
    for (const migration of pending) outcomes.push(await migration(db));
    await db.query`update weblode_settings set value = ${`${format}`} where name = 'format-version'`;
  });
  if (outcomes.includes('erase')) await whole.engine.eraseDeleted(whole);
}

/** 0 for an empty database. */
export async function readVersion(db: Database): Promise<number> {
  const contents = await db.engine.inspect(db);
  if (contents !== 'foreign') return contents === 'empty' ? 0 : readableVersion(db);
  throw new StoreError(
    'not-a-database',
    `${db.engine.location} is another program's database, so it was left alone. Choose another.`,
  );
}

/** @throws {StoreError} `newer-format` */
export async function readableVersion(db: Database): Promise<number> {
  const [{ value }] =
    await db.query`select value from weblode_settings where name = 'format-version'`;
  if (Number(value) <= FORMAT_VERSION) return Number(value);
  throw new StoreError(
    'newer-format',
    `${db.engine.location} has format ${value}, and this release reads up to ${FORMAT_VERSION}. Upgrade Weblode to open it.`,
  );
}
