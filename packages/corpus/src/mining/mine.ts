import {
  type MinedRow,
  type MiningResult,
  minePaths,
  type MineOptions as PathOptions,
} from '@weblode/association-paths';
import type { Corpus } from '../corpus.js';
import { type Comparison, readSides, type SideOptions } from './sides.js';
import { type Located, locate } from './stored-pages.js';

export interface MineOptions extends SideOptions, PathOptions {}

/** `exact` repeats the report's, so that a row can be read alone. */
export type MineRow = Located<MinedRow> & { exact: boolean };

/** `positives` and `negatives` are the totals that the rows' counts are out of. */
export interface MineReport extends Comparison, Omit<MiningResult, 'rows'> {
  rows: MineRow[];
}

/**
 * Finds exactly the patterns of tags and phrases that best tell two sets of stored pages apart.
 * It holds the selected pages' text and index in memory, and yields to the event loop as it works.
 *
 * @throws {CorpusError} `invalid-option`, `nothing-selected` or `too-few-documents`.
 * @throws {AssociationPathError} `empty-side` if a keyword is on no page or on all.
 */
export async function mine(corpus: Corpus, options: MineOptions): Promise<MineReport> {
  const { pages, labels, comparison } = await readSides(corpus, options);
  const languages = options.languages ?? pages.languages;
  const result = await minePaths(pages.index, labels, { ...options, languages });
  const rows = result.rows.map((row) => ({ ...locate(row, pages), exact: result.exact }));
  return { ...comparison, ...result, rows };
}
