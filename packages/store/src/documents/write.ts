import { sql } from 'kysely';
import type { Session } from '../session.js';
import type { PackedDocument } from './pack.js';

export type PutResult = 'added' | 'replaced' | 'unchanged';

/** Must run in a transaction. Writing the same document again changes nothing. */
export async function writeDocument(session: Session, packed: PackedDocument): Promise<PutResult> {
  const added = await session.db
    .insertInto('documents')
    .values({ id: packed.id, ...packed.summary, stored_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!added) return rewriteDocument(session, packed);
  await writeBody(session, added.key, packed);
  return 'added';
}

async function rewriteDocument(session: Session, packed: PackedDocument): Promise<PutResult> {
  const { db } = session;
  const { label, ...summary } = packed.summary;
  // This update also locks the row, so that two writers of one document take turns.
  const old = await db
    .updateTable('documents')
    .set({ label: label ?? sql`label`, condition: summary.condition, revision: summary.revision })
    .where('id', '=', packed.id)
    .returning(['key', 'digest'])
    .executeTakeFirstOrThrow();
  if (old.digest === summary.digest) return 'unchanged';

  await db
    .updateTable('documents')
    .set({ ...summary, category: null, confidence: null, stored_at: Date.now() })
    .where('key', '=', old.key)
    .execute();
  await db.deleteFrom('contents').where('key', '=', old.key).execute();
  await writeBody(session, old.key, packed);
  return 'replaced';
}

async function writeBody(
  { db, engine }: Session,
  key: number,
  { body, terms }: PackedDocument,
): Promise<void> {
  await db
    .insertInto('contents')
    .values({ key, ...body })
    .execute();
  await engine.searchIndex.add(db, key, terms);
}
