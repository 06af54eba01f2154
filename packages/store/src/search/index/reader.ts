import { sql } from 'kysely';
import { inBatches } from '../../batches.js';
import type { Database, Engine } from '../../engine.js';
import { StoreError } from '../../errors.js';
import { keyOfPiece } from '../../pack/pieces.js';
import type { Session } from '../../session.js';
import type { Term } from '../forms.js';
import { OUTSIDE_MAIN, Postings, Records } from './postings.js';
import {
  blockOf,
  decodeEntries,
  type Entry,
  readDead,
  readSegments,
  recordsIn,
  type Segment,
} from './segments.js';

/** Where a term's postings lie, in each segment that has any. */
export type Places = { records: Records; place: number; numbers: Int32Array }[];

export type Locator = (term: Term) => Places;

const MOST_BYTES_CACHED = 48_000_000;
const BYTES_FOR_A_RECORD = 40;
const MOST_TRIES = 10;

/** Thrown when another process has merged away a segment that was being read. */
class Outdated extends Error {}

const readers = new WeakMap<Engine, IndexReader>();

/** Runs `work` on the index as it now is. What was read of it stays in memory while it holds. */
export async function withIndex<Result>(
  { db, engine }: Session,
  work: (index: IndexReader) => Promise<Result>,
): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const segments = await readSegments(db);
      const version = segments.map(({ id }) => id).join();
      let reader = readers.get(engine);
      if (reader?.version !== version) {
        reader = await IndexReader.open(db, version, segments, reader);
        // A transaction may yet be rolled back.
        if (!db.isTransaction) readers.set(engine, reader);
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
  readonly #cache: { blocks: Map<number, Records>; bytes: number };
  readonly #hasDead: boolean;
  readonly #located = new Map<Term, Places>();
  readonly #frequencies = new WeakMap<Places, number>();
  #byPiece: Map<number, number> | undefined;

  static async open(
    db: Database,
    version: string,
    segments: Segment[],
    earlier: IndexReader | undefined,
  ): Promise<IndexReader> {
    const dead = await readDead(db);
    const entries = new Map<number, Entry[]>();
    for (const { id } of segments) {
      const query = db.selectFrom('search_segments').select('entries').where('id', '=', id);
      const known = earlier ? earlier.#entries.get(id) : undefined;
      const row = known ? undefined : await query.executeTakeFirst();
      if (!known && !row) throw new Outdated();
      entries.set(id, known ?? decodeEntries(row?.entries as Uint8Array));
    }
    return new IndexReader(version, segments, entries, dead, earlier);
  }

  private constructor(
    version: string,
    segments: Segment[],
    entries: Map<number, Entry[]>,
    dead: Set<number>,
    earlier: IndexReader | undefined,
  ) {
    const live: Entry[] = [];
    this.version = version;
    this.#entries = entries;
    this.#hasDead = dead.size > 0;
    this.#cache = earlier ? earlier.#cache : { blocks: new Map(), bytes: 0 };
    this.#segments = segments.map((segment) => ({
      segment,
      numbers: new Int32Array(
        (entries.get(segment.id) ?? []).map((entry) =>
          dead.has(entry[0]) ? -1 : live.push(entry) - 1,
        ),
      ),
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
    const cache = this.#cache;
    if (cache.bytes > MOST_BYTES_CACHED) {
      Object.assign(cache, { blocks: new Map(), bytes: 0 });
      this.#located.clear();
    }
    const { blocks } = cache;
    const located = new Map(terms.map((term) => [term, this.#located.get(term)]));
    const unknown = terms.filter((term) => !located.get(term));
    const needed = unknown.map((term) =>
      this.#segments.map(({ segment }) => blockOf(segment, term)),
    );
    for (const batch of inBatches([...new Set(needed.flat().filter((id) => !blocks.has(id)))])) {
      const { rows } = await sql<{ id: number; data: Uint8Array }>`
        select id, data from search_blocks where id in (${sql.join(batch)})`.execute(db);
      if (rows.length < batch.length) throw new Outdated();
      for (const { id, data } of rows) {
        const records = new Records(recordsIn(data));
        blocks.set(id, records);
        cache.bytes += data.length + BYTES_FOR_A_RECORD * records.terms.length;
      }
    }
    for (const [i, term] of unknown.entries()) {
      const places: Places = [];
      for (const [j, { numbers }] of this.#segments.entries()) {
        const records = blocks.get(needed[i][j]) as Records;
        const place = records.find(term);
        if (place >= 0) places.push({ records, place, numbers });
      }
      located.set(term, places);
      this.#located.set(term, places);
      cache.bytes += BYTES_FOR_A_RECORD * (places.length + 2);
    }
    return (term) => located.get(term) as Places;
  }

  /** They are good until the next call. */
  postings(places: Places): Postings {
    this.#postings.length = 0;
    for (const { records, place, numbers } of places) records.read(place, numbers, this.#postings);
    return this.#postings;
  }

  /** How many live entries have the term in their main content or title. */
  frequency(places: Places): number {
    let count = this.#frequencies.get(places);
    if (count !== undefined) return count;
    count = 0;
    if (this.#hasDead) {
      const { values, length } = this.postings(places);
      for (let i = 0; i < length; i++) if (values[i] !== OUTSIDE_MAIN) count++;
    } else for (const { records, place } of places) count += records.counts[place];
    this.#frequencies.set(places, count);
    return count;
  }

  /** Lucene's inverse document frequency, which is never negative. */
  rarity(frequency: number): number {
    return Math.log(1 + (Math.max(0, this.size - frequency) + 0.5) / (frequency + 0.5));
  }
}
