import type { Database } from '../../database.js';
import { inBatches, list } from '../../sql.js';
import type { Bag } from '../bag.js';
import { type Forms, formsIn, type Term } from '../forms.js';
import { forEachSpan } from '../tokens.js';
import { IN_TITLE, ONCE, Postings, RecordCursor, RecordWriter } from './postings.js';
import {
  decodeEntries,
  type Entry,
  insertSegment,
  readDead,
  readSegments,
  type Segment,
  TERMS,
  takeRecords,
} from './segments.js';

const SPACE = 32;
const RADIX = 1024;

export interface NewEntry {
  readonly piece: number;
  readonly language: string | null;
  /** With whatever else names the document. */
  readonly title: string;
  readonly bag: Bag;
}

/** Indexes pieces that are in their table, as one new segment. */
export async function addSegment(db: Database, added: readonly NewEntry[]): Promise<void> {
  const pieces = added.map(({ piece }) => ({ piece }));
  const rows = await db.insert('search_entries', pieces, 'returning piece, serial');
  const serials = new Map(rows.map(({ piece, serial }) => [piece, serial]));
  const entries = added.map(({ piece, bag, language }): Entry => {
    return [serials.get(piece) as number, piece, bag.length, language];
  });
  await insertSegment(db, entries, invert(added));
  await tidyIndex(db);
}

export function invert(added: readonly NewEntry[]): RecordWriter {
  const { terms, entries, values } = listOccurrences(added);
  const order = sortByTerm(terms);
  const writer = new RecordWriter();
  const postings = new Postings(added.length);
  for (let i = 0; i < order.length; ) {
    const term = terms[order[i]];
    let last = -1;
    for (; i < order.length && terms[order[i]] === term; i++) {
      const entry = entries[order[i]];
      const value = values[order[i]];
      if (last < 0 || postings.entries[last] !== entry) {
        postings.entries[++last] = entry;
        postings.values[last] = value;
      } else if (value === IN_TITLE) postings.values[last] |= IN_TITLE;
      else postings.values[last] += value;
    }
    postings.length = last + 1;
    writer.add(term, postings);
  }
  return writer;
}

/** In the order of the entries. Several tokens of one entry may have the same term. */
function listOccurrences(
  added: readonly NewEntry[],
): Record<'terms' | 'entries' | 'values', number[]> {
  const terms: Term[] = [];
  const entries: number[] = [];
  const values: number[] = [];
  let entry = 0;
  function post({ stem, loose, parts }: Forms, value: number): void {
    terms.push(stem);
    if (loose !== stem) terms.push(loose);
    for (let i = 0; i < parts.length; i++) terms.push(parts[i]);
    while (entries.length < terms.length) {
      entries.push(entry);
      values.push(value);
    }
  }
  for (const { language, title, bag } of added) {
    const formsOf = formsIn(language);
    const { tokens, counts } = bag;
    for (let i = 0, start = 0, end = 0; i < counts.length; i++, start = ++end) {
      while (end < tokens.length && tokens.charCodeAt(end) !== SPACE) end++;
      post(formsOf(tokens, start, end), ONCE * counts[i]);
    }
    forEachSpan(title, (start, end) => post(formsOf(title, start, end), IN_TITLE));
    entry++;
  }
  return { terms, entries, values };
}

/** The places of the terms in their order, by a stable radix sort: a `Map` of lists takes thrice as long. */
function sortByTerm(terms: readonly Term[]): Int32Array {
  let order = new Int32Array(terms.length);
  let sorted = new Int32Array(terms.length);
  const digits = new Uint16Array(terms.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  for (let unit = 1; unit < TERMS; unit *= RADIX) {
    const starts = new Int32Array(RADIX + 1);
    for (let i = 0, scale = 1 / unit; i < terms.length; i++) {
      digits[i] = (terms[i] * scale) & (RADIX - 1);
      starts[digits[i] + 1]++;
    }
    for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
    for (let i = 0; i < order.length; i++) sorted[starts[digits[order[i]]]++] = order[i];
    [order, sorted] = [sorted, order];
  }
  return order;
}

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
async function tidyIndex(db: Database): Promise<void> {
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
