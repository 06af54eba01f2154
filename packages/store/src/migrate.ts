import { deriveAgain } from './documents/derive-again.js';
import type { Database, Engine } from './engine.js';
import { StoreError } from './errors.js';
import { MIGRATIONS } from './migrations/index.js';

/** A database's format version is the number of migrations that it has been through. */
export const FORMAT_VERSION = MIGRATIONS.length;

/** Brings the database to today's format and derivers, or refuses it untouched. */
export async function migrate(engine: Engine, create: boolean): Promise<void> {
  const version = await readVersion(engine, engine.db);
  if (version === 0 && !create) {
    throw new StoreError(
      'missing-database',
      `${engine.location} holds no corpus yet. Crawl, add or import something first.`,
    );
  }
  await engine.configure();
  if (version < FORMAT_VERSION) await changeFormat(engine);
  await deriveAgain({ engine, db: engine.db });
}

export async function changeFormat(engine: Engine, format = FORMAT_VERSION): Promise<void> {
  const outcomes: unknown[] = [];
  await engine.db.transaction().execute(async (transaction) => {
    await engine.lockSchema(transaction);
    // Another process may have migrated while we waited for the lock.
    const pending = MIGRATIONS.slice(await readVersion(engine, transaction), format);
    for (const migration of pending) outcomes.push(await migration(transaction, engine));
    await transaction
      .updateTable('weblode_settings')
      .set({ value: String(format) })
      .where('name', '=', 'format-version')
      .execute();
  });
  if (outcomes.includes('erase')) await engine.eraseDeleted();
}

/** 0 for an empty database. */
export async function readVersion(engine: Engine, db: Database): Promise<number> {
  const contents = await engine.inspect(db);
  if (contents === 'empty') return 0;
  if (contents === 'foreign') {
    throw new StoreError(
      'not-a-database',
      `${engine.location} is another program's database, so it was left alone. Choose another.`,
    );
  }
  return readableVersion(engine, db);
}

/** @throws {StoreError} `newer-format` */
export async function readableVersion(engine: Engine, db: Database): Promise<number> {
  const { value } = await db
    .selectFrom('weblode_settings')
    .select('value')
    .where('name', '=', 'format-version')
    .executeTakeFirstOrThrow();
  const version = Number(value);
  if (version <= FORMAT_VERSION) return version;
  throw new StoreError(
    'newer-format',
    `${engine.location} has format ${value}, and this release reads up to ${FORMAT_VERSION}. Upgrade Weblode to open it.`,
  );
}
