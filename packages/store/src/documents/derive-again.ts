import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database.js';
import { mayOnlyRead } from '../errors.js';
import { derivation } from '../pack/derivers.js';
import { BYLINE, Packer } from '../pack/packer.js';
import { assignments, sql } from '../sql.js';
import type { DocumentSummary } from './document.js';
import { readContents, readStoredEvents } from './events.js';
import { firstSummaries, groupsThatFit, type Keyed, readBodies } from './read.js';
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
  db: Database,
  onBatch: (documents: number) => Promise<unknown> = nextTurn,
): Promise<void> {
  try {
    if ((await readPlace(db)) === null) return;
    while ((await readPlace(db)) !== null) await onBatch(await db.atomically(deriveBatch));
    await fitTemplates(db);
  } catch (error) {
    // What older derivers gave serves someone who may only read, but half an index would not.
    if (!mayOnlyRead(error) || !/^\S+$/.test(await readSetting(db))) throw error;
  }
}

export function forgetDerivation(db: Database): Promise<void> {
  return writeSetting(db, '');
}

async function writeSetting(db: Database, value: string): Promise<void> {
  await db.query`update weblode_settings set value = ${value} where name = ${SETTING}`;
}

async function readSetting(db: Database): Promise<string> {
  const [{ value }] = await db.query`select value from weblode_settings where name = ${SETTING}`;
  return value as string;
}

/** The key to go on after, or null if all is done. */
async function readPlace(db: Database): Promise<number | null> {
  const [derivers, key] = (await readSetting(db)).split(' ');
  if (derivers !== derivation()) return 0;
  return key === undefined ? null : Number(key);
}

async function deriveBatch(db: Database): Promise<number> {
  await db.engine.lockSchema(db);
  // Another process may have got further while we waited for the lock.
  const after = await readPlace(db);
  if (after === null) return 0;
  const [batch = []] = groupsThatFit(await firstSummaries(db, sql`key > ${after}`));
  const last = batch.at(-1)?.key;
  if (last !== undefined) {
    const inBatch = sql`key > ${after} and key <= ${last}`;
    // Locks the rows against other writers, and so they are read once more.
    await db.query`update documents set words = 0 where ${inBatch}`;
    const writer = new DocumentWriter(db);
    for (const summary of await firstSummaries(db, inBatch)) await deriveOne(db, writer, summary);
    await writer.finish();
  }
  await writeSetting(db, last === undefined ? derivation() : `${derivation()} ${last}`);
  return batch.length;
}

async function deriveOne(
  db: Database,
  writer: DocumentWriter,
  summary: Keyed<DocumentSummary>,
): Promise<void> {
  const { key, id, abridged } = summary;
  const { baseUrl, given = [] } = (await readContents(db, summary)).notes;
  const parts = given.filter((name) => name === 'text' || name === 'links');
  const kept = (await readBodies(db, [key], parts))(key);
  const byline = BYLINE.filter((name) => given.includes(name)).map((name) => [name, summary[name]]);
  const packer = new Packer({ id, baseUrl }, { ...kept, ...Object.fromEntries(byline) });
  await withSpooled(packer.pack(readStoredEvents(db, summary)), async (packed) => {
    const { title, author, published, site, words, junk } = packed.summary;
    const { characters, textDigest } = packed;
    const columns = { title, author, published, site, words, junk, characters };
    await db.query`update documents set ${assignments(columns)} where key = ${key}`;
    const newTexts = await db.change`
      update documents set text_digest = ${textDigest} where key = ${key} and text_digest <> ${textDigest}`;
    // An abridged page's sounds were found while it was still whole.
    await writer.replaceBody(key, packed, { hasSameText: newTexts === 0, keepsSounds: abridged });
  });
}
