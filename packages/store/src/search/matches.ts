import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { Engine, IdRange } from '../engine.js';
import { FIRST_LONG_ID, firstLongId, IDS_PER_DOCUMENT } from '../pack/pieces.js';
import type { Phrase, Query } from './query.js';

// The index knows pieces, and a query is about documents. Most documents are one piece, of which
// the index can answer a whole query. Of a long one, each phrase may be in another piece.
const ONLY_PIECES: IdRange = { from: 1, to: Number.MAX_SAFE_INTEGER };
const LONG_PIECES: IdRange = { from: FIRST_LONG_ID, to: -1 };
const KEY_OF_PIECE = sql.raw(
  `case when id > 0 then id else (id + ${-FIRST_LONG_ID}) / ${IDS_PER_DOCUMENT} end`,
);

type Scored = RawBuilder<{ key: number; score: number }>;
type Find = (phrases: readonly Phrase[], range: IdRange) => RawBuilder<unknown>;

/** The `key` and `score` of each matching document. A long one scores by each phrase's best piece. */
export function scoredMatches(engine: Engine, query: Query): Scored {
  return matches(engine, query, engine.searchIndex.scoring);
}

export function keysMatching(engine: Engine, query: Query): RawBuilder<number> {
  const unscored: Find = (phrases, range) =>
    sql`(select id, 0 as score from ${engine.searchIndex.withAll(phrases, range)} as found)`;
  return sql`(select key from ${matches(engine, query, unscored)} as matches)`;
}

/** The id of the first piece of a long document that has the most of the phrases. */
export function bestPiece(
  { searchIndex }: Engine,
  key: number,
  phrases: readonly Phrase[],
): RawBuilder<{ id: number }> {
  const range = { from: firstLongId(key), to: firstLongId(key + 1) - 1 };
  const each = phrases.map(
    (phrase) => sql`select id from ${searchIndex.withAll([phrase], range)} as found`,
  );
  return sql`select id from ${unionAll(each)} as hits group by id order by count(*) desc, id limit 1`;
}

function matches({ searchIndex }: Engine, { required, excluded }: Query, find: Find): Scored {
  const eachInLong = required.map(
    (phrase) => sql`
      select ${KEY_OF_PIECE} as key, max(score) as score
      from ${find([phrase], LONG_PIECES)} as found group by 1`,
  );
  const all: Scored = sql`(
    select id as key, score from ${find(required, ONLY_PIECES)} as found
    union all
    select key, sum(score) from ${unionAll(eachInLong)} as phrases
    group by key having count(*) = ${sql.lit(required.length)}
  )`;
  if (excluded.length === 0) return all;
  return sql`(
    select key, score from ${all} as matches
    where key not in (select ${KEY_OF_PIECE} from ${searchIndex.withAny(excluded)} as found)
  )`;
}

/** In groups, since SQLite joins at most 500 selects. */
function unionAll(selects: RawBuilder<unknown>[]): RawBuilder<unknown> {
  const join = (some: RawBuilder<unknown>[]): RawBuilder<unknown> =>
    sql`(${sql.join(some, sql` union all `)})`;
  return join(
    Array.from(inBatches(selects, 100), (some) => sql`select * from ${join(some)} as part`),
  );
}
