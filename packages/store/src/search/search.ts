import { sql } from 'kysely';
import { type Selection, selected } from '../documents/selection.js';
import type { Session } from '../session.js';
import { parseQuery } from './query.js';
import { type Snippet, snippetMaker } from './snippet.js';

export interface SearchOptions extends Pick<Selection, 'where'> {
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
  { db, engine }: Session,
  text: string,
  { where, limit = 10, offset = 0 }: SearchOptions,
): Promise<SearchHit[]> {
  const query = parseQuery(text);
  const ranked = await db
    .selectFrom(engine.searchIndex.scoring(query).as('hits'))
    .innerJoin('documents', 'documents.key', 'hits.key')
    .select(['documents.key', 'id', 'title', 'score'])
    .where(selected(engine, { where }))
    .orderBy('score', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();

  const snippetOf = snippetMaker(query.required);
  const hits: SearchHit[] = [];
  // One at a time, since a text can be large.
  for (const { key, id, title, score } of ranked) {
    const body = await db
      .selectFrom('contents')
      .select('text')
      .where('key', '=', key)
      .executeTakeFirst();
    if (body) hits.push({ id, title, score, ...snippetOf(body.text) });
  }
  return hits;
}

export async function countHits(
  { db, engine }: Session,
  text: string,
  selection: Selection,
): Promise<number> {
  const { count } = await db
    .selectFrom('documents')
    .select(sql<number>`count(*)`.as('count'))
    .where(sql<boolean>`documents.key in ${engine.searchIndex.matching(parseQuery(text))}`)
    .where(selected(engine, selection))
    .executeTakeFirstOrThrow();
  return count;
}
