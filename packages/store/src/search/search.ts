import type { Database } from '../database.js';
import { firstLongId, overlapOf } from '../pack/pieces.js';
import { withIndex } from './index/reader.js';
import { type Ranked, Ranking } from './rank.js';
import { readPieces } from './read-pieces.js';
import type { Filter } from './retrieve.js';
import { type Snippet, snippetOf } from './snippet.js';

export interface SearchOptions extends Filter {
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

export interface Results<Hit> {
  items: Hit[];
  /** How many there are without a limit. */
  total: number;
}

export function search(
  db: Database,
  text: string,
  { limit = 10, offset = 0, ...filter }: SearchOptions,
): Promise<Results<SearchHit>> {
  return withIndex(db, async (index) => {
    const ranking = await Ranking.of(db, index, text, filter);
    const items: SearchHit[] = [];
    for (const result of limit > 0 ? await ranking.slice(offset, offset + limit) : []) {
      const { id, title, language } = result.read;
      const { read, scan } = await withOverlap(db, ranking, result);
      const snippet = snippetOf(ranking.matcher, ranking.weightsIn(language), read, scan);
      items.push({ id, title, score: ranking.overall(result), ...snippet });
    }
    return { items, total: ranking.total };
  });
}

/** The keys of the documents that `search` finds. */
export function keysFound(db: Database, text: string, filter: Filter): Promise<Set<number>> {
  return withIndex(db, async (index) => (await Ranking.of(db, index, text, filter)).keys());
}

/** A phrase that was found in a piece may have begun in the one before. */
async function withOverlap(db: Database, { matcher }: Ranking, result: Ranked): Promise<Ranked> {
  const { read, scan } = result;
  const { piece, key, language } = read;
  if (piece > 0 || piece === firstLongId(key) || scan.matches.some(({ counts }) => counts))
    return result;
  const [before] = await readPieces(db, [piece - 1]);
  const text = overlapOf(before?.text ?? '') + read.text;
  const scanned = matcher.scan(text, language);
  return { ...result, read: { ...read, text, boilerplate: [] }, scan: scanned };
}
