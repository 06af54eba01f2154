import type { Database, Engine } from '../../database.js';
import { StoreError } from '../../errors.js';
import { keyOfPiece } from '../../pack/pieces.js';
import { inBatches, list } from '../../sql.js';
import { type Impacts, impactsOf } from '../bm25.js';
import type { Term } from '../forms.js';
import { OUTSIDE_MAIN, Postings, RecordCursor } from './postings.js';
import {
  blockOf,
  decodeEntries,
  type Entry,
  readDead,
  readSegments,
  recordsIn,
  type Segment,
} from './segments.js';

/** A term's record in one segment, and the numbers that the segment's entries have here. */
interface Place {
  readonly record: RecordCursor;
  readonly numbers: Int32Array;
}

export interface Located {
  readonly term: Term;
  /** How many live entries have the term in their main content or title. */
  readonly frequency: number;
  readonly places: readonly Place[];
}

export type Locator = (term: Term) => Located;

const MOST_BYTES = { blocks: 24e6, located: 8e6, impacts: 32e6 };
const BYTES_FOR = { place: 150, list: 400, impact: 8 };
const MOST_TRIES = 10;

/** Thrown when another process has merged away a segment that was being read. */
class Outdated extends Error {}

const readers = new WeakMap<Engine, IndexReader>();

const versionOf = (segments: Segment[]): string => segments.map(({ id }) => id).join();

/** Runs `work` on the index as it now is. What was read of it stays in memory while it holds. */
export async function withIndex<Result>(
  db: Database,
  work: (index: IndexReader) => Promise<Result>,
): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const segments = await readSegments(db);
      let reader = readers.get(db.engine);
      if (reader?.version !== versionOf(segments)) {
        reader = await IndexReader.open(db, segments, reader);
        // A transaction may yet be rolled back.
        if (!db.isTransaction) readers.set(db.engine, reader);
      }
      return await work(reader);
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
    }
  }
  throw new StoreError(
    'changed-meanwhile',
    'The index kept changing during the search. Try again.',
  );
}

/** The live entries of all segments, numbered from 0, and their postings. */
export class IndexReader {
  readonly version: string;
  /** The languages of the documents. `language` has a place in this list for each entry. */
  readonly languages: (string | null)[] = [];
  readonly entriesIn: number[] = [];
  readonly language: Uint16Array;
  readonly piece: Float64Array;
  /** 1 for a piece of a document that has several. Far less to read than `piece`. */
  readonly isPart: Uint8Array;
  /** An entry's length over the mean. */
  readonly length: Float32Array;
  /** One entry of each document stands for it. */
  readonly document: Int32Array;
  readonly #entries: Map<number, Entry[]>;
  readonly #segments: { segment: Segment; numbers: Int32Array }[];
  readonly #postings: Postings;
  readonly #blocks: Cache<Uint8Array>;
  readonly #hasDead: boolean;
  readonly #located = new Cache<Located>(MOST_BYTES.located);
  readonly #impacts = new Cache<Impacts[]>(MOST_BYTES.impacts);
  #byPiece: Map<number, number> | undefined;

  static async open(
    db: Database,
    segments: Segment[],
    earlier?: IndexReader,
  ): Promise<IndexReader> {
    const dead = await readDead(db);
    const entries = new Map<number, Entry[]>();
    for (const { id } of segments) {
      const known = earlier ? earlier.#entries.get(id) : undefined;
      const [row] = known
        ? []
        : await db.query`select entries from search_segments where id = ${id}`;
      if (!known && !row) throw new Outdated();
      entries.set(id, known ?? decodeEntries(row.entries as Uint8Array));
    }
    return new IndexReader(segments, entries, dead, earlier ? earlier.#blocks : undefined);
  }

  private constructor(
    segments: Segment[],
    entries: Map<number, Entry[]>,
    dead: Set<number>,
    blocks = new Cache<Uint8Array>(MOST_BYTES.blocks),
  ) {
    const live: Entry[] = [];
    const numberOf = (entry: Entry): number => (dead.has(entry[0]) ? -1 : live.push(entry) - 1);
    this.version = versionOf(segments);
    this.#entries = entries;
    this.#hasDead = dead.size > 0;
    this.#blocks = blocks;
    this.#segments = segments.map((segment) => ({
      segment,
      numbers: new Int32Array((entries.get(segment.id) ?? []).map(numberOf)),
    }));
    this.#postings = new Postings(live.length);
    this.language = new Uint16Array(live.length);
    this.piece = new Float64Array(live.length);
    this.isPart = new Uint8Array(live.length);
    this.length = new Float32Array(live.length);
    this.document = new Int32Array(live.length);
    const mean = live.reduce((sum, entry) => sum + entry[2], 0) / live.length || 1;
    const long = new Map<number, number>();
    live.forEach(([, piece, length, language], entry) => {
      if (!this.languages.includes(language)) this.entriesIn[this.languages.push(language) - 1] = 0;
      if (piece < 0 && !long.has(keyOfPiece(piece))) long.set(keyOfPiece(piece), entry);
      this.language[entry] = this.languages.indexOf(language);
      this.entriesIn[this.language[entry]]++;
      this.piece[entry] = piece;
      this.isPart[entry] = Number(piece < 0);
      this.length[entry] = length / mean;
      this.document[entry] = piece < 0 ? (long.get(keyOfPiece(piece)) as number) : entry;
    });
  }

  get size(): number {
    return this.piece.length;
  }

  entryOf(piece: number): number | undefined {
    this.#byPiece ??= new Map(Array.from(this.piece, (id, entry) => [id, entry]));
    return this.#byPiece.get(piece);
  }

  /** Reads what it takes to find these terms at once. */
  async locate(db: Database, terms: readonly Term[]): Promise<Locator> {
    const located = new Map(terms.map((term) => [term, this.#located.get(term)]));
    const unknown = [...located.keys()].filter((term) => !located.get(term));
    const needed = unknown.map((term) =>
      this.#segments.map(({ segment }) => blockOf(segment, term)),
    );
    const blocks = await this.#readBlocks(db, needed.flat());
    for (const [i, term] of unknown.entries()) {
      const places = this.#segments
        .map(({ numbers }, j) => {
          const record = new RecordCursor(blocks.get(needed[i][j]) as Uint8Array, term);
          return { record, numbers };
        })
        .filter(({ record }) => record.term === term);
      const found = { term, frequency: this.#count(places), places };
      located.set(term, found);
      this.#located.set(term, found, BYTES_FOR.place * (places.length + 1));
    }
    return (term) => located.get(term) as Located;
  }

  /** They are kept, since a few common words are most of what queries read. */
  impacts({ term, places }: Located): Impacts[] {
    let lists = this.#impacts.get(term);
    if (lists) return lists;
    const postings = this.#read(places);
    lists = impactsOf(postings, this.language, this.length);
    const bytes = BYTES_FOR.list * (lists.length + 1) + BYTES_FOR.impact * postings.length;
    this.#impacts.set(term, lists, bytes);
    return lists;
  }

  async #readBlocks(db: Database, ids: number[]): Promise<Map<number, Uint8Array | undefined>> {
    const blocks = new Map(ids.map((id) => [id, this.#blocks.get(id)]));
    for (const batch of inBatches([...blocks.keys()].filter((id) => !blocks.get(id)))) {
      const rows = await db.query<{ id: number; data: Uint8Array }>`
        select id, data from search_blocks where id in ${list(batch)}`;
      if (rows.length < batch.length) throw new Outdated();
      for (const { id, data } of rows) {
        blocks.set(id, recordsIn(data));
        // The terms that were located would keep the forgotten blocks alive.
        if (this.#blocks.isFull) this.#located.clear();
        this.#blocks.set(id, recordsIn(data), data.length);
      }
    }
    return blocks;
  }

  /** They are good until the next call. */
  #read(places: readonly Place[]): Postings {
    this.#postings.length = 0;
    for (const { record, numbers } of places) record.read(numbers, this.#postings);
    return this.#postings;
  }

  #count(places: readonly Place[]): number {
    if (!this.#hasDead) return places.reduce((sum, { record }) => sum + record.count, 0);
    const { values, length } = this.#read(places);
    let count = 0;
    for (let i = 0; i < length; i++) if (values[i] !== OUTSIDE_MAIN) count++;
    return count;
  }

  /** Lucene's inverse document frequency, which is never negative. */
  rarity(frequency: number): number {
    return Math.log(1 + (Math.max(0, this.size - frequency) + 0.5) / (frequency + 0.5));
  }
}

/** Forgets everything once it is full. What is in demand soon comes back, and a hit costs nothing. */
class Cache<Value> {
  readonly #values = new Map<number, Value>();
  readonly #mostBytes: number;
  #bytes = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  get isFull(): boolean {
    return this.#bytes > this.#mostBytes;
  }

  get(key: number): Value | undefined {
    return this.#values.get(key);
  }

  set(key: number, value: Value, bytes: number): void {
    if (this.isFull) this.clear();
    this.#values.set(key, value);
    this.#bytes += bytes;
  }

  clear(): void {
    this.#values.clear();
    this.#bytes = 0;
  }
}
