import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { Database } from '../engine.js';
import type { Session } from '../session.js';
import { atomically, sessionOf } from '../session.js';
import type { Store } from '../store.js';

export interface TopicMember {
  id: string;
  /** The version of the document that was placed. */
  hash: string;
  topic: number | null;
  typicality: number;
}

export interface StoredTopics<About> {
  /** Changes whenever topics are found anew. */
  run: string;
  about: About;
  /** Every document, in the order of storing, with its present `hash`. */
  documents: (TopicMember & {
    state: 'live' | 'gone';
    /** False if it was stored or changed since. Its `topic` is then the one that it had, if any. */
    isPlaced: boolean;
  })[];
}

/** The topics last written, or null if there are none. */
export async function readTopics<About>(store: Store): Promise<StoredTopics<About> | null> {
  const { db } = sessionOf(store);
  const stored = await readRun(db);
  if (!stored) return null;
  const rows = await db
    .selectFrom('documents')
    .leftJoin('topic_members as members', 'members.key', 'documents.key')
    .select(['id', 'condition', 'topic', 'typicality'])
    .select(['documents.digest as hash', 'members.digest as placed'])
    .orderBy('documents.key')
    .execute();
  // Or the members could be those of newer topics.
  if ((await readRun(db))?.run !== stored.run) return readTopics(store);
  return {
    run: stored.run,
    about: JSON.parse(stored.about),
    documents: rows.map(({ id, hash, topic, typicality, condition, placed }) => ({
      ...{ id, hash, topic, typicality: typicality ?? 0 },
      ...{ state: condition === 'gone' ? 'gone' : 'live', isPlaced: placed === hash },
    })),
  };
}

/** Replaces any earlier topics. `about` is kept as JSON. */
export function writeTopics(store: Store, about: unknown, members: TopicMember[]): Promise<void> {
  return inTurn(store, async ({ db, engine }) => {
    await db.deleteFrom('topic_members').execute();
    await db.deleteFrom('topic_runs').execute();
    const row = { run: randomUUID(), about: JSON.stringify(about) };
    await db.insertInto('topic_runs').values(row).execute();
    await putMembers({ db, engine }, members);
  });
}

/** Records the topics of further documents, unless topics were found anew since `run`. */
export function addToTopics(store: Store, run: string, members: TopicMember[]): Promise<void> {
  return inTurn(store, async (session) => {
    if ((await readRun(session.db))?.run === run) await putMembers(session, members);
  });
}

/** A transaction that no other writer of topics overlaps. */
function inTurn(store: Store, work: (session: Session) => Promise<void>): Promise<void> {
  const { db, engine } = sessionOf(store);
  return atomically(db, async (transaction) => {
    await engine.lockSchema(transaction);
    await work({ db: transaction, engine });
  });
}

function readRun(db: Database): Promise<{ run: string; about: string } | undefined> {
  return db.selectFrom('topic_runs').selectAll().executeTakeFirst();
}

/** Leaves out the documents that were removed since they were read, or are being. */
async function putMembers({ db, engine }: Session, members: TopicMember[]): Promise<void> {
  for (const batch of inBatches(members)) {
    const byId = new Map(batch.map((member) => [member.id, member]));
    const found = await db
      .selectFrom('documents')
      .select(['key', 'id'])
      .where('id', 'in', [...byId.keys()])
      .modifyEnd(sql.raw(engine.rowLock('for key share skip locked')))
      .execute();
    const rows = found.map(({ key, id }) => {
      const { hash, topic, typicality } = byId.get(id) as TopicMember;
      return { key, digest: hash, topic, typicality };
    });
    if (rows.length === 0) continue;
    await db
      .insertInto('topic_members')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet(({ ref }) => ({
          digest: ref('excluded.digest'),
          topic: ref('excluded.topic'),
          typicality: ref('excluded.typicality'),
        })),
      )
      .execute();
  }
}
