import { type IndexOptions, minePaths, type PathSearchOptions } from '@weblode/association-paths';
import type { Corpus } from '../corpus.js';
import type { MineRow } from './mine.js';
import { indexDocuments, locate, type PageChoice, treePartOf } from './stored-pages.js';

export interface Group {
  name: string;
  ids: readonly string[];
}

export interface GroupOptions extends IndexOptions, PageChoice, Omit<PathSearchOptions, 'unit'> {
  /** The most rows for each group. Default 5. */
  top?: number;
  /** Documents in no group, which are negative for all of them. */
  others?: readonly string[];
}

export interface GroupPatterns {
  name: string;
  /** How many pages are in the group, and how many are not. */
  positives: number;
  negatives: number;
  /** Best first, without those that fold under another. */
  rows: MineRow[];
  exact: boolean;
}

const ROWS = 5;
/** Many rows fold away, so more are mined than are wanted. */
const MINED_PER_ROW = 6;
/** About a second for each group. */
const BUDGET = 5e7;

/** The few patterns that mark out each group against all other documents named, from one index. */
export async function mineGroups(
  corpus: Corpus,
  groups: readonly Group[],
  options: GroupOptions = {},
): Promise<GroupPatterns[]> {
  const { top = ROWS, budget = BUDGET, others = [], onProgress } = options;
  const everyId = [...new Set([...groups.flatMap(({ ids }) => ids), ...others])];
  const source = corpus.store.documents.getMany(everyId, [treePartOf(options)]);
  const pages = await indexDocuments(source, everyId.length, options);
  const results: GroupPatterns[] = [];
  for (const { name, ids } of groups) {
    const members = new Set(ids);
    const positive = pages.documents.map(({ id }) => members.has(id));
    const positives = positive.filter(Boolean).length;
    const negatives = positive.length - positives;
    const stage = { phase: 'Mining', done: results.length, total: groups.length, detail: name };
    const search = {
      ...options,
      budget,
      top: MINED_PER_ROW * top,
      languages: options.languages ?? pages.languages,
      onProgress: (): void => onProgress?.(stage),
    };
    const { rows, exact } =
      positives > 0 && negatives > 0
        ? await minePaths(pages.index, { positive }, search)
        : { rows: [], exact: true };
    const leaders = rows.filter(({ foldedUnder }) => foldedUnder === null).slice(0, top);
    const located = leaders.map((row) => ({ ...locate(row, pages), exact }));
    results.push({ name, positives, negatives, rows: located, exact });
  }
  return results;
}
