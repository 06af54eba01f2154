import {
  type Cover,
  coverPaths,
  type MinedRow,
  type MiningResult,
  minePaths,
  type CoverOptions as PathCoverOptions,
  type MineOptions as PathOptions,
  type Rule,
} from '@weblode/association-paths';
import type { Corpus } from '../corpus.js';
import { checkLabel } from '../errors.js';
import { type Comparison, idsOf, readSides, type SideOptions } from './sides.js';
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

export interface CoverOptions extends SideOptions, Omit<PathCoverOptions, 'heldOut'> {
  /** A selector for the pages to keep back for the test. Default: a quarter of each side. */
  test?: string;
  /** Gives this label to every selected document that a rule matches and that has no label yet. */
  label?: string;
}

export type CoverRow = Located<Rule> & { exact: boolean };

export interface CoverReport extends Comparison, Omit<Cover, 'rules' | 'matched'> {
  rows: CoverRow[];
  /** How many documents without a label the rules match. With `label`, they now have it. */
  unlabelledMatches: number;
}

/**
 * Builds a short list of rules that pick out the positive pages, and measures its precision and
 * recall on pages that it did not learn from.
 *
 * @throws What `mine` does, and `too-few-pages` if a side is too small to split.
 */
export async function cover(corpus: Corpus, options: CoverOptions): Promise<CoverReport> {
  const { test, label } = options;
  checkLabel(label);
  const testIds = test === undefined ? undefined : await idsOf(corpus, test, options);
  const { pages, labels, comparison } = await readSides(corpus, options);
  const languages = options.languages ?? pages.languages;
  const heldOut = testIds && pages.documents.map(({ id }) => testIds.has(id));
  const search = { ...options, languages, heldOut };
  const { rules, matched, ...result } = await coverPaths(pages.index, labels, search);
  const unlabelled = matched.map((page) => pages.documents[page]).filter((it) => it.label === null);
  if (label !== undefined) {
    await corpus.store.documents.annotate(unlabelled.map(({ id }) => ({ id, label })));
  }
  const rows = rules.map((rule) => ({ ...locate(rule, pages), exact: result.exact }));
  return { ...comparison, ...result, rows, unlabelledMatches: unlabelled.length };
}
