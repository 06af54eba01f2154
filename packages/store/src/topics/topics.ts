import { randomUUID } from 'node:crypto';
import type { Database } from '../database.js';
import { inBatches, list } from '../sql.js';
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
  type Placed = TopicMember & { condition: string; placed: string | null };
  const stored = await readRun(store.db);
  if (!stored) return null;
  const rows = await store.db.query<Placed>`
    select id, documents.digest as hash, topic, coalesce(typicality, 0) as typicality, condition,
      topic_members.digest as placed
    from documents left join topic_members using (key) order by key`;
  // Or the members could be those of newer topics.
  if ((await readRun(store.db))?.run !== stored.run) return readTopics(store);
  return {
    run: stored.run,
    about: JSON.parse(stored.about),
    documents: rows.map(({ condition, placed, ...member }) => ({
      ...member,
      state: condition === 'gone' ? 'gone' : 'live',
      isPlaced: placed === member.hash,
    })),
  };
}

/** Replaces any earlier topics. `about` is kept as JSON. */
export function writeTopics(store: Store, about: unknown, members: TopicMember[]): Promise<void> {
  return store.db.atomically(async (db) => {
    // No two writers of topics overlap.
    await db.engine.lockSchema(db);
    await db.query`delete from topic_members`;
    await db.query`delete from topic_runs`;
    await db.insert('topic_runs', [{ run: randomUUID(), about: JSON.stringify(about) }]);
    await putMembers(db, members);
  });
}

/** Records the topics of further documents, unless topics were found anew since `run`. */
export function addToTopics(store: Store, run: string, members: TopicMember[]): Promise<void> {
  return store.db.atomically(async (db) => {
    await db.engine.lockSchema(db);
    if ((await readRun(db))?.run === run) await putMembers(db, members);
  });
}

async function readRun(db: Database): Promise<{ run: string; about: string } | undefined> {
  return (await db.query<{ run: string; about: string }>`select * from topic_runs`)[0];
}

/** Leaves out the documents that were removed since they were read, or are being. */
async function putMembers(db: Database, members: TopicMember[]): Promise<void> {
  const replace = `on conflict (key) do update
    set digest = excluded.digest, topic = excluded.topic, typicality = excluded.typicality`;
  for (const batch of inBatches(members)) {
    const byId = new Map(batch.map((member) => [member.id, member]));
    const found = await db.query<{ key: number; id: string }>`
      select key, id from documents where id in ${list([...byId.keys()])}
      ${db.engine.rowLock('for key share skip locked')}`;
    const rows = found.map(({ key, id }) => {
      const { hash, topic, typicality } = byId.get(id) as TopicMember;
      return { key, digest: hash, topic, typicality };
    });
    await db.insert('topic_members', rows, replace);
  }
}
