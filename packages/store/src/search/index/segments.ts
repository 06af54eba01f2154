import { randomInt } from 'node:crypto';
import type { Database } from '../../engine.js';
import { compress, decompress } from '../../pack/compression.js';
import type { Session } from '../../session.js';
import { insertRows, run } from '../../statements.js';
import type { Term } from '../forms.js';
import type { RecordWriter } from './postings.js';

// The ranking index is a few segments, each written once, as in Lucene. A segment's records lie in
// blocks that divide the range of hashes evenly, so finding a term's block needs no directory.

/** A piece as a segment knows it. It is dead once its row in `search_entries` has no piece. */
export type Entry = [serial: number, piece: number, length: number, language: string | null];

export interface Segment {
  /** Random, so that not even a rollback gives two segments one id. */
  readonly id: number;
  /** In bytes. */
  readonly size: number;
  readonly count: number;
}

const BLOCK_SIZE = 4000;
const MOST_BLOCKS = 2 ** 13;
export const TERMS = 2 ** 40;

export function blockOf({ id, size }: Pick<Segment, 'id' | 'size'>, term: Term): number {
  return id * MOST_BLOCKS + Math.floor((term / TERMS) * countBlocks(size));
}

function countBlocks(size: number): number {
  return Math.min(MOST_BLOCKS, Math.floor(size / BLOCK_SIZE) + 1);
}

export async function insertSegment(
  session: Session,
  entries: readonly Entry[],
  { terms, starts, bytes, size }: RecordWriter,
): Promise<void> {
  const segment = { id: randomInt(2 ** 39), size, count: entries.length };
  await insertRows(session, 'search_segments (id, size, count, entries)', [
    [segment.id, size, segment.count, compress(JSON.stringify(entries))],
  ]);
  let next = 0;
  const blocks = Array.from({ length: countBlocks(size) }, (_, place) => {
    const id = blockOf(segment, 0) + place;
    const start = starts[next] ?? size;
    while (next < terms.length && blockOf(segment, terms[next]) === id) next++;
    // A byte first, since a driver may take an empty value for null.
    return [id, Buffer.concat([Buffer.of(0), bytes.subarray(start, starts[next] ?? size)])];
  });
  await insertRows(session, 'search_blocks (id, data)', blocks);
}

/** Deletes a segment's blocks, and gives all its records. */
export async function takeRecords(session: Session, segment: Segment): Promise<Uint8Array> {
  const blocks = await run<{ id: number; data: Uint8Array }>(
    session,
    'delete from search_blocks where id between ? and ? returning id, data',
    blockOf(segment, 0),
    blockOf(segment, TERMS - 1),
  );
  return Buffer.concat(blocks.sort((a, b) => a.id - b.id).map(({ data }) => recordsIn(data)));
}

export function recordsIn(block: Uint8Array): Uint8Array {
  return new Uint8Array(block.buffer, block.byteOffset + 1, block.length - 1);
}

export function decodeEntries(stored: Uint8Array): Entry[] {
  return JSON.parse(decompress(stored));
}

export async function readDead(db: Database): Promise<Set<number>> {
  const query = db.selectFrom('search_entries').select('serial').where('piece', 'is', null);
  return new Set((await query.execute()).map(({ serial }) => serial));
}

/** Their ids tell the state of the index, since every change to it adds one. */
export function readSegments(db: Database): Promise<Segment[]> {
  return db.selectFrom('search_segments').select(['id', 'size', 'count']).orderBy('id').execute();
}
