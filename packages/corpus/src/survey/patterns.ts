import { minePaths } from '@weblode/association-paths';
import type { Corpus, TaskOptions } from '../corpus.js';
import type { MineRow } from '../mining/mine.js';
import { indexDocuments, locate, type PageChoice, treePartOf } from '../mining/stored-pages.js';
import type { Group } from './groups.js';

export interface SurveyGroup extends Pick<Group, 'name' | 'selector'> {
  documents: number;
  /** What marks it out from all other documents. Null for all but the largest groups. */
  patterns: {
    /** How many pages are in the group, and how many are not. */
    positives: number;
    negatives: number;
    /** Best first, without those that fold under another. */
    rows: MineRow[];
    exact: boolean;
  } | null;
}

const MINED_GROUPS = 8;
/** Many rows fold away, so more are mined than are shown. */
const ROWS = { shown: 3, mined: 18 };
/** About a second for each group. */
const BUDGET = 5e7;

/** Finds the few patterns that mark out each group from the rest of a sample, with one index. */
export async function describeGroups(
  corpus: Corpus,
  groups: readonly Group[],
  sample: readonly string[],
  { signal, onProgress, wholePage }: TaskOptions & PageChoice,
): Promise<SurveyGroup[]> {
  if (groups.length === 0) return [];
  const largest = groups.slice(0, MINED_GROUPS);
  const sampled = new Set(sample);
  const grouped = largest.flatMap(({ ids }) => ids.filter((id) => sampled.has(id)));
  const ids = [...new Set([...grouped, ...sample])];
  const source = corpus.store.documents.getMany(ids, [treePartOf({ wholePage })]);
  const pages = await indexDocuments(source, ids.length, { signal, onProgress, wholePage });
  const found: SurveyGroup['patterns'][] = [];
  for (const { name, ids } of largest) {
    const members = new Set(ids);
    const positive = pages.documents.map(({ id }) => members.has(id));
    const positives = positive.filter(Boolean).length;
    const negatives = positive.length - positives;
    const stage = { phase: 'Mining', done: found.length, total: largest.length, detail: name };
    const limits = { budget: BUDGET, top: ROWS.mined, signal };
    const search = { ...limits, languages: pages.languages, onProgress: () => onProgress?.(stage) };
    const { rows, exact } =
      positives > 0 && negatives > 0
        ? await minePaths(pages.index, { positive }, search)
        : { rows: [], exact: true };
    const leaders = rows.filter(({ foldedUnder }) => foldedUnder === null).slice(0, ROWS.shown);
    // What one document alone says does not mark out a group of several.
    const shared = leaders.filter((row) => row.positives >= Math.min(2, positives));
    const located = shared.map((row) => ({ ...locate(row, pages), exact }));
    found.push({ positives, negatives, rows: located, exact });
  }
  return groups.map(({ name, selector, ids }, place) => {
    return { name, selector, documents: ids.length, patterns: found[place] ?? null };
  });
}
