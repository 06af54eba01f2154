import type { Database } from '../../database.js';
import { inBatches, list } from '../../sql.js';
import { Postings, RecordCursor, RecordWriter } from './postings.js';
import {
  decodeEntries,
  type Entry,
  insertSegment,
  readDead,
  readSegments,
  type Segment,
  takeRecords,
} from './segments.js';

const MERGED_AT_ONCE = 8;
/** A merge is done in memory, so a segment of this many bytes grows no more. */
const FULL_SIZE = 2_000_000;
const MOST_DEAD = 0.2;

/** Call it after deleting documents. An empty segment tells readers that some entries have died. */
export async function noteRemoval(db: Database): Promise<void> {
  await insertSegment(db, [], new RecordWriter());
  await tidyIndex(db);
}

/** Merges segments of like size, and rewrites those with many dead entries. Call it in a transaction. */
export async function tidyIndex(db: Database): Promise<void> {
  for (;;) {
    const segments = await readSegments(db);
    const tiers: Segment[][] = [[], [], [], []];
    for (const segment of segments.filter(({ size }) => size < FULL_SIZE)) {
      const tier = Math.floor(Math.log(FULL_SIZE / (segment.size + 1)) / Math.log(MERGED_AT_ONCE));
      tiers[Math.min(tier, tiers.length - 1)].push(segment);
    }
    const crowded = tiers.findLast((tier) => tier.length >= MERGED_AT_ONCE);
    if (crowded && (await merge(db, crowded.slice(0, MERGED_AT_ONCE), 2))) continue;
    const [{ dead }] = await db.query<{ dead: number }>`
      select count(*) as dead from search_entries where piece is null`;
    const count = segments.reduce((sum, segment) => sum + segment.count, 0);
    if (dead > MOST_DEAD * count) for (const segment of segments) await merge(db, [segment], 1);
    return;
  }
}

/** False if other writers hold so many of them that fewer than `fewest` are left. */
async function merge(db: Database, wanted: Segment[], fewest: number): Promise<boolean> {
  const rows = await db.query<Segment & { entries: Uint8Array }>`
    select * from search_segments where id in ${list(wanted.map(({ id }) => id))}
    ${db.engine.rowLock('for update skip locked')}`;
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
    sources.push(new RecordCursor(await takeRecords(db, segment)));
    await db.query`delete from search_segments where id = ${segment.id}`;
  }
  for (const batch of inBatches(dropped)) {
    await db.query`delete from search_entries where serial in ${list(batch)}`;
  }
  if (kept.length > 0 || rows.length > 1) {
    await insertSegment(db, kept, interleave(sources, numbers, kept.length));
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
