import { textOutside } from '@weblode/html-tree';
import type { Database } from '../database.js';
import { firstLongId, overlapOf } from '../pack/pieces.js';
import type { Highlight, Match, Scan } from './matcher.js';
import { type Ranked, type Ranking, withRanking } from './rank.js';
import { readPiecesById } from './read-pieces.js';
import { densest } from './refine.js';
import type { Filter } from './retrieve.js';

export interface SearchOptions extends Filter {
  /** Default 10. */
  limit?: number;
  offset?: number;
}

export interface SearchHit {
  id: string;
  title: string | null;
  /** Higher is better. Comparable only within one search. */
  score: number;
  /** A passage on one line, with `…` where it was cut. */
  snippet: string;
  /** Where the query matches in `snippet`. */
  highlights: Highlight[];
}

export interface Results<Hit> {
  items: Hit[];
  /** How many there are without a limit. */
  total: number;
}

const SNIPPET_LENGTH = 200;
const LEAD_IN = 50;

export function search(
  db: Database,
  text: string,
  { limit = 10, offset = 0, ...filter }: SearchOptions,
): Promise<Results<SearchHit>> {
  return withRanking(db, text, filter, async (ranking) => {
    const items: SearchHit[] = [];
    for (const result of limit > 0 ? await ranking.slice(offset, offset + limit) : []) {
      const { id, title } = result.read;
      const snippet = snippetOf(ranking, await withOverlap(ranking, result));
      items.push({ id, title, score: ranking.overall(result), ...snippet });
    }
    return { items, total: ranking.total };
  });
}

/** A phrase that was found in a piece may have begun in the one before. */
async function withOverlap({ db, matcher }: Ranking, result: Ranked): Promise<Ranked> {
  const { read, scan } = result;
  const { piece, key, language } = read;
  if (piece > 0 || piece === firstLongId(key) || scan.matches.some(({ counts }) => counts))
    return result;
  const [before] = await readPiecesById(db, [piece - 1]);
  const text = overlapOf(before?.text ?? '') + read.text;
  const scanned = matcher.scan(text, language);
  return { ...result, read: { ...read, text, boilerplate: [] }, scan: scanned };
}

/** Cuts out the place where the query's words stand closest, in the main content if it has any. */
function snippetOf(
  ranking: Ranking,
  { read, scan }: Ranked,
): Pick<SearchHit, 'snippet' | 'highlights'> {
  const { matcher } = ranking;
  const { text, language, boilerplate } = read;
  const counted = ({ matches }: Scan): Match[] => matches.filter(({ counts }) => counts);
  let matches = counted(scan);
  if (matches.length === 0 && boilerplate.length > 0)
    matches = counted(matcher.scan(text, language));
  const main = boilerplate.find(([from, to]) => from <= 0 && to > 0 && to < text.length)?.[1] ?? 0;
  const at = matches.length > 0 ? densest(matches, ranking.weightsIn(language)).start : main;
  // It stays within the run of main content that it starts in.
  const from = Math.max(0, boilerplate.findLast(([, end]) => end <= at)?.[1] ?? 0);
  const isInMain = !boilerplate.some(([start, end]) => start <= at && at < end);
  const near = [Math.max(from, at - 4 * LEAD_IN), at + 4 * SNIPPET_LENGTH];
  const skipped = boilerplate.filter(([start]) => isInMain && start > at && start < near[1]);
  const after = textOutside(
    text.slice(at, near[1]),
    skipped.map(([start, end]) => [start - at, end - at]),
  );
  const before = oneLine(text.slice(near[0], at)).trimStart();
  const snippet = cutAround(before + oneLine(after).trimEnd(), before.length);
  return { snippet, highlights: matcher.highlights(snippet, language) };
}

/** Widths are folded, but punctuation is shown as written: a Chinese comma is not a Latin one. */
function oneLine(text: string): string {
  return text
    .replace(/[^…！（），：；？ำຳ]+/g, (run) => run.normalize('NFKC'))
    .replace(/\s{2,}|[^\S ]/g, ' ');
}

function cutAround(line: string, at: number): string {
  const start = at <= LEAD_IN ? 0 : breakNear(line, at - LEAD_IN);
  const end =
    start + SNIPPET_LENGTH >= line.length ? line.length : breakNear(line, start + SNIPPET_LENGTH);
  return `${start > 0 ? '…' : ''}${line.slice(start, end).trim()}${end < line.length ? '…' : ''}`;
}

/** The space just before `at` if there is one, and never the middle of a surrogate pair. */
function breakNear(line: string, at: number): number {
  const space = line.lastIndexOf(' ', at);
  if (space > Math.max(0, at - 20)) return space;
  return /[\udc00-\udfff]/.test(line[at]) ? at - 1 : at;
}
