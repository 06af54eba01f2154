import type { TextRange } from '@weblode/html-tree';
import type { Database, Engine } from '../database.js';
import { listsIn } from '../pack/body.js';
import { decompress } from '../pack/compression.js';
import { FIRST_LONG_ID, IDS_PER_DOCUMENT } from '../pack/pieces.js';
import { inBatches, list, raw, type Sql, sql } from '../sql.js';
import type { Phrase } from './query.js';

/** A piece, with what is known of its document. */
export interface ReadPiece {
  readonly piece: number;
  readonly key: number;
  readonly id: string;
  readonly title: string | null;
  readonly language: string | null;
  readonly mime: string;
  /** Where it begins in the document's text. */
  readonly start: number;
  readonly text: string;
  /** As offsets in this piece. */
  readonly boilerplate: TextRange[];
}

type Row = Omit<ReadPiece, 'text' | 'boilerplate'> & {
  text: Uint8Array;
  derived: Uint8Array | null;
};

/** Those that have just gone are left out. */
export async function readPiecesById(
  db: Database,
  pieces: readonly number[],
): Promise<ReadPiece[]> {
  const read: ReadPiece[] = [];
  for (const batch of inBatches(pieces, 32)) {
    // Always as many, so that the statement is prepared once.
    const padded = Array.from({ length: 32 }, (_, i) => batch[i] ?? 0);
    const rows = await db.query<Row>`
      select pieces.id as piece, pieces.key, documents.id, title, language, mime, start, text,
        case when mime like '%html%' then (
          select derived from pieces as last where last.key = pieces.key order by last.id desc limit 1
        ) end as derived
      from pieces join documents on documents.key = pieces.key
      where pieces.id in ${list(padded)}`;
    for (const { text, derived, ...row } of rows) {
      const ranges = listsIn(derived).boilerplate ?? [];
      const boilerplate = ranges.map(([from, to]): TextRange => [from - row.start, to - row.start]);
      read.push(Object.assign(row, { text: decompress(text), boilerplate }));
    }
  }
  return read;
}

const KEY_OF_PIECE = raw(
  `case when id > 0 then id else (id + ${-FIRST_LONG_ID}) / ${IDS_PER_DOCUMENT} end`,
);

export function keysWithPhrase({ searchIndex }: Engine, phrase: Phrase): Sql {
  return sql`(select ${KEY_OF_PIECE} from ${searchIndex.withPhrase(phrase)} as found)`;
}

export function piecesWithPhrase(db: Database, phrase: Phrase): Promise<number[]> {
  return readIds(db, db.engine.searchIndex.withPhrase(phrase));
}

/** As one value, since a driver takes far longer to make a row for each. */
export async function readIds(db: Database, ids: Sql): Promise<number[]> {
  const rows = await db.query<{ list: string | null }>`
    select string_agg(cast(id as text), ',') as list from ${ids} as found`;
  return JSON.parse(`[${rows[0].list ?? ''}]`);
}
