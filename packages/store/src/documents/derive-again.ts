import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { mayOnlyRead } from '../errors.js';
import { derivation } from '../pack/derivers.js';
import { BYLINE, Packer } from '../pack/packer.js';
import { atomically, type Session } from '../session.js';
import { readContents, readStoredEvents } from './events.js';
import { groupsThatFit, type KeyedSummary, readBodies, readSummaries } from './read.js';
import { fitTemplates } from './site-templates.js';
import { withSpooled } from './spool.js';
import { DocumentWriter } from './write.js';

/** The setting holds `derivation()`, and while work is under way the last key that is done. */
const SETTING = 'derivation';

/**
 * If the derivers have changed, derives every document again from its stored page. Each batch
 * commits with its place, so after a kill the next process to open the database carries on.
 */
export async function deriveAgain(
  session: Session,
  onBatch: (documents: number) => Promise<unknown> = nextTurn,
): Promise<void> {
  const { engine, db } = session;
  try {
    if ((await readPlace(session)) === null) return;
    while ((await readPlace(session)) !== null) {
      await onBatch(
        await atomically(db, (transaction) => deriveBatch({ engine, db: transaction })),
      );
    }
    await fitTemplates(session);
  } catch (error) {
    // What older derivers gave serves someone who may only read, but half an index would not.
    if (!mayOnlyRead(error) || !/^\S+$/.test(await readSetting(session))) throw error;
  }
}

export function forgetDerivation(session: Session): Promise<void> {
  return writeSetting(session, '');
}

async function writeSetting({ db }: Session, value: string): Promise<void> {
  await db.updateTable('weblode_settings').set({ value }).where('name', '=', SETTING).execute();
}

async function readSetting({ db }: Session): Promise<string> {
  const query = db.selectFrom('weblode_settings').select('value').where('name', '=', SETTING);
  return (await query.executeTakeFirstOrThrow()).value;
}

/** The key to go on after, or null if all is done. */
async function readPlace(session: Session): Promise<number | null> {
  const [derivers, key] = (await readSetting(session)).split(' ');
  if (derivers !== derivation()) return 0;
  return key === undefined ? null : Number(key);
}

async function deriveBatch(session: Session): Promise<number> {
  const { engine, db } = session;
  await engine.lockSchema(db);
  // Another process may have got further while we waited for the lock.
  const after = await readPlace(session);
  if (after === null) return 0;
  const [batch = []] = groupsThatFit(await readSummaries(session, sql`key > ${after}`));
  const last = batch.at(-1)?.key;
  if (last !== undefined) {
    const inBatch = sql<boolean>`key > ${after} and key <= ${last}`;
    // Locks the rows against other writers, and so they are read once more.
    await db.updateTable('documents').set({ words: 0 }).where(inBatch).execute();
    const writer = new DocumentWriter(session);
    for (const summary of await readSummaries(session, inBatch)) {
      await deriveOne(session, writer, summary);
    }
    await writer.finish();
  }
  await writeSetting(session, last === undefined ? derivation() : `${derivation()} ${last}`);
  return batch.length;
}

async function deriveOne(
  session: Session,
  writer: DocumentWriter,
  summary: KeyedSummary,
): Promise<void> {
  const { key, id, abridged } = summary;
  const { baseUrl, given = [] } = (await readContents(session, summary)).notes;
  const parts = given.filter((name) => name === 'text' || name === 'links');
  const kept = (await readBodies(session, [key], parts))(key);
  const byline = BYLINE.filter((name) => given.includes(name)).map((name) => [name, summary[name]]);
  const packer = new Packer({ id, baseUrl }, { ...kept, ...Object.fromEntries(byline) });
  await withSpooled(packer.pack(readStoredEvents(session, summary)), async (packed) => {
    const { title, author, published, site, words, junk } = packed.summary;
    const update = session.db.updateTable('documents').where('key', '=', key);
    const old = await update
      .set({ title, author, published, site, words, junk, characters: packed.characters })
      .returning('text_digest')
      .executeTakeFirstOrThrow();
    const hasSameText = old.text_digest === packed.textDigest;
    if (!hasSameText) await update.set({ text_digest: packed.textDigest }).execute();
    // An abridged page's sounds were found while it was still whole.
    await writer.replaceBody(key, packed, { hasSameText, keepsSounds: abridged });
  });
}
