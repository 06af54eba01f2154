import { sql } from 'kysely';
import type { Session } from '../session.js';
import type { PackedDocument } from './pack.js';

export type PutResult = 'added' | 'replaced' | 'unchanged';

interface Written {
  readonly key: number;
  readonly result: PutResult;
}

/** Must run in a transaction. Writing the same document again changes nothing. */
export async function writeDocuments(
  session: Session,
  documents: readonly PackedDocument[],
): Promise<PutResult[]> {
  const results: PutResult[] = [];
  const unindexed = new Map<number, PackedDocument['terms']>();
  for (const packed of documents) {
    const { key, result } = await writeDocument(session, packed);
    results.push(result);
    if (result !== 'unchanged') unindexed.set(key, packed.terms);
  }
  // Indexed last and together: FTS5 writes out a new segment whenever other writes come between.
  for (const [key, terms] of unindexed)
    await session.engine.searchIndex.add(session.db, key, terms);
  return results;
}

async function writeDocument(session: Session, packed: PackedDocument): Promise<Written> {
  const added = await session.db
    .insertInto('documents')
    .values({ id: packed.id, ...packed.summary, stored_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!added) return rewriteDocument(session, packed);
  await writeBody(session, added.key, packed);
  return { key: added.key, result: 'added' };
}

async function rewriteDocument(session: Session, packed: PackedDocument): Promise<Written> {
  const { db } = session;
  const { label, ...summary } = packed.summary;
  // This update also locks the row, so that two writers of one document take turns.
  const old = await db
    .updateTable('documents')
    .set({ label: label ?? sql`label`, condition: summary.condition, revision: summary.revision })
    .where('id', '=', packed.id)
    .returning(['key', 'digest'])
    .executeTakeFirstOrThrow();
  if (old.digest === summary.digest) return { key: old.key, result: 'unchanged' };

  await db
    .updateTable('documents')
    .set({ ...summary, category: null, confidence: null, stored_at: Date.now() })
    .where('key', '=', old.key)
    .execute();
  await db.deleteFrom('contents').where('key', '=', old.key).execute();
  await writeBody(session, old.key, packed);
  return { key: old.key, result: 'replaced' };
}

async function writeBody({ db }: Session, key: number, { body }: PackedDocument): Promise<void> {
  await db
    .insertInto('contents')
    .values({ key, ...body })
    .execute();
}
