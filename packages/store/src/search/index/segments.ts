import { randomInt } from 'node:crypto';
import type { Database } from '../../database.js';
import { compress, decompress } from '../../pack/compression.js';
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
  db: Database,
  entries: readonly Entry[],
  { terms, starts, bytes, size }: RecordWriter,
): Promise<void> {
  const segment = { id: randomInt(2 ** 39), size, count: entries.length };
  await db.insert('search_segments', [{ ...segment, entries: compress(JSON.stringify(entries)) }]);
  let next = 0;
  const blocks = Array.from({ length: countBlocks(size) }, (_, place) => {
    const id = blockOf(segment, 0) + place;
    const start = starts[next] ?? size;
    while (next < terms.length && blockOf(segment, terms[next]) === id) next++;
    // A byte first, since a driver may take an empty value for null.
    return { id, data: Buffer.concat([Buffer.of(0), bytes.subarray(start, starts[next] ?? size)]) };
  });
  await db.insert('search_blocks', blocks);
}

/** Deletes a segment's blocks, and gives all its records. */
export async function takeRecords(db: Database, segment: Segment): Promise<Uint8Array> {
  const blocks = await db.query<{ id: number; data: Uint8Array }>`
    delete from search_blocks where id between ${blockOf(segment, 0)} and ${blockOf(segment, TERMS - 1)}
    returning id, data`;
  return Buffer.concat(blocks.sort((a, b) => a.id - b.id).map(({ data }) => recordsIn(data)));
}

export function recordsIn(block: Uint8Array): Uint8Array {
  return new Uint8Array(block.buffer, block.byteOffset + 1, block.length - 1);
}

export function decodeEntries(stored: Uint8Array): Entry[] {
  return JSON.parse(decompress(stored));
}

export async function readDead(db: Database): Promise<Set<number>> {
  const rows = await db.query`select serial from search_entries where piece is null`;
  return new Set(rows.map(({ serial }) => serial as number));
}

/** Their ids tell the state of the index, since every change to it adds one. */
export function readSegments(db: Database): Promise<Segment[]> {
  return db.query`select id, size, count from search_segments order by id`;
}
