import { type RawBuilder, sql } from 'kysely';
import type { Engine } from '../engine.js';
import { FIRST_LONG_ID, IDS_PER_DOCUMENT } from '../pack/pieces.js';
import type { Session } from '../session.js';
import type { Phrase } from './query.js';

const KEY_OF_PIECE = sql.raw(
  `case when id > 0 then id else (id + ${-FIRST_LONG_ID}) / ${IDS_PER_DOCUMENT} end`,
);

export function keysWithPhrase({ searchIndex }: Engine, phrase: Phrase): RawBuilder<number> {
  return sql`(select ${KEY_OF_PIECE} from ${searchIndex.withPhrase(phrase)} as found)`;
}

export function piecesWithPhrase(session: Session, phrase: Phrase): Promise<number[]> {
  return readIds(session, session.engine.searchIndex.withPhrase(phrase));
}

/** As one value, since a driver takes far longer to make a row for each. */
export async function readIds({ db }: Session, ids: RawBuilder<unknown>): Promise<number[]> {
  const { rows } = await sql<{ list: string | null }>`
    select string_agg(cast(id as text), ',') as list from ${ids} as found`.execute(db);
  return JSON.parse(`[${rows[0].list ?? ''}]`);
}
