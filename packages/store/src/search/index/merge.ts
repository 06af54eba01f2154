import { sql } from 'kysely';
import { inBatches } from '../../batches.js';
import type { Session } from '../../session.js';
import { run } from '../../statements.js';
import { Postings, RecordCursor, RecordWriter } from './postings.js';
import {
  decodeEntries,
  type Entry,
  insertSegment,
  readDead,
  type Segment,
  takeRecords,
} from './segments.js';

const MERGED_AT_ONCE = 8;
/** A merge is done in memory, so a segment of this many bytes grows no more. */
const FULL_SIZE = 2_000_000;
const MOST_DEAD = 0.2;

/** Call it after deleting documents. An empty segment tells readers that some entries have died. */
export async function noteRemoval(session: Session): Promise<void> {
  await insertSegment(session, [], new RecordWriter());
  await tidyIndex(session);
}

/** Merges segments of like size, and rewrites those with many dead entries. Call it in a transaction. */
export async function tidyIndex(session: Session): Promise<void> {
  for (;;) {
    const segments = await run<Segment>(
      session,
      'select id, size, count from search_segments order by id',
    );
    const tiers: Segment[][] = [[], [], [], []];
    for (const segment of segments.filter(({ size }) => size < FULL_SIZE)) {
      const tier = Math.floor(Math.log(FULL_SIZE / (segment.size + 1)) / Math.log(MERGED_AT_ONCE));
      tiers[Math.min(tier, tiers.length - 1)].push(segment);
    }
    const crowded = tiers.findLast((tier) => tier.length >= MERGED_AT_ONCE);
    if (crowded && (await merge(session, crowded.slice(0, MERGED_AT_ONCE), 2))) continue;
    const [{ dead }] = await run<{ dead: number }>(
      session,
      'select count(*) as dead from search_entries where piece is null',
    );
    const count = segments.reduce((sum, segment) => sum + segment.count, 0);
    if (dead > MOST_DEAD * count)
      for (const segment of segments) await merge(session, [segment], 1);
    return;
  }
}

/** False if other writers hold so many of them that fewer than `fewest` are left. */
async function merge(session: Session, wanted: Segment[], fewest: number): Promise<boolean> {
  const { db, engine } = session;
  const { rows } = await sql<Segment & { entries: Uint8Array }>`
    select * from search_segments where id in (${sql.join(wanted.map(({ id }) => id))})
    ${sql.raw(engine.rowLock('for update skip locked'))}`.execute(db);
  if (rows.length < fewest) return false;
  const dead = await readDead(db);
  const kept: Entry[] = [];
  const dropped: number[] = [];
  const numbers = rows.map(({ entries }) =>
    Int32Array.from(decodeEntries(entries), (entry) => {
      if (!dead.has(entry[0])) return kept.push(entry) - 1;
      dropped.push(entry[0]);
      return -1;
    }),
  );
  if (rows.length === 1 && dropped.length < (MOST_DEAD / 2) * rows[0].count) return false;
  const sources: RecordCursor[] = [];
  for (const segment of rows) {
    sources.push(new RecordCursor(await takeRecords(session, segment)));
    await run(session, 'delete from search_segments where id = ?', segment.id);
  }
  for (const batch of inBatches(dropped)) {
    await db.deleteFrom('search_entries').where('serial', 'in', batch).execute();
  }
  if (kept.length > 0 || rows.length > 1) {
    await insertSegment(session, kept, interleave(sources, numbers, kept.length));
  }
  return true;
}

function interleave(sources: RecordCursor[], numbers: Int32Array[], entries: number): RecordWriter {
  const writer = new RecordWriter();
  const postings = new Postings(entries);
  for (;;) {
    let term = Number.POSITIVE_INFINITY;
    for (const source of sources) term = Math.min(term, source.term);
    if (term === Number.POSITIVE_INFINITY) return writer;
    postings.length = 0;
    for (let i = 0; i < sources.length; i++) {
      if (sources[i].term !== term) continue;
      sources[i].read(numbers[i], postings);
      sources[i].next();
    }
    writer.add(term, postings);
  }
}
