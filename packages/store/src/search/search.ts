import { sql } from 'kysely';
import { type Selection, selected } from '../documents/selection.js';
import { decompress } from '../pack/compression.js';
import { firstLongId, overlapOf } from '../pack/pieces.js';
import type { Session } from '../session.js';
import { bestPiece, keysMatching, scoredMatches } from './matches.js';
import { type Phrase, parseQuery } from './query.js';
import { type Snippet, snippetMaker } from './snippet.js';

export interface SearchOptions extends Pick<Selection, 'where' | 'not'> {
  /** Default 10. */
  limit?: number;
  offset?: number;
}

export interface SearchHit extends Snippet {
  id: string;
  title: string | null;
  /** Higher is better. Comparable only within one search. */
  score: number;
}

export async function search(
  session: Session,
  text: string,
  { where, not, limit = 10, offset = 0 }: SearchOptions,
): Promise<SearchHit[]> {
  const { db, engine } = session;
  const query = parseQuery(text);
  const ranked = await db
    .selectFrom(scoredMatches(engine, query).as('hits'))
    .innerJoin('documents', 'documents.key', 'hits.key')
    .select(['documents.key', 'id', 'title', 'score'])
    .where(await selected(session, { where, not }))
    .orderBy('score', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();

  const snippetOf = snippetMaker(query.required);
  const hits: SearchHit[] = [];
  for (const { key, id, title, score } of ranked) {
    const passage = await readPassage(session, key, query.required);
    if (passage !== null) hits.push({ id, title, score, ...snippetOf(passage) });
  }
  return hits;
}

/** The text of the piece that shows the phrases best, as it was indexed. Null if it has just gone. */
async function readPassage(
  { db, engine }: Session,
  key: number,
  phrases: readonly Phrase[],
): Promise<string | null> {
  const read = async (id: number): Promise<string | null> => {
    const row = await db
      .selectFrom('pieces')
      .select('text')
      .where('id', '=', id)
      .executeTakeFirst();
    return row ? decompress(row.text) : null;
  };
  const whole = await read(key);
  if (whole !== null) return whole;
  const [best] = (await bestPiece(engine, key, phrases).execute(db)).rows;
  if (!best) return null;
  const before = best.id > firstLongId(key) ? await read(best.id - 1) : null;
  return overlapOf(before ?? '') + ((await read(best.id)) ?? '');
}

export async function countHits(
  session: Session,
  text: string,
  selection: Selection,
): Promise<number> {
  const { db, engine } = session;
  const { count } = await db
    .selectFrom('documents')
    .select(sql<number>`count(*)`.as('count'))
    .where(sql<boolean>`documents.key in ${keysMatching(engine, parseQuery(text))}`)
    .where(await selected(session, selection))
    .executeTakeFirstOrThrow();
  return count;
}
