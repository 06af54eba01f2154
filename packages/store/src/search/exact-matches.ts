import type { Database, Engine } from '../database.js';
import { FIRST_LONG_ID, IDS_PER_DOCUMENT } from '../pack/pieces.js';
import { raw, type Sql, sql } from '../sql.js';
import type { Phrase } from './query.js';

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
