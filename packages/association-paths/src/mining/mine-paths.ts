import { AssociationPathError } from '../errors.js';
import { assertMinable, type Counts, type Labels } from '../labels/labels.js';
import type { PageIndex } from '../pages/page-index.js';
import { Pacer } from '../task.js';
import { findNoiseLevel } from './noise-level.js';
import { type PathSearchOptions, searchOf } from './options.js';
import { type Finder, type Halves, pathFinder } from './path-find.js';
import { type PathRow, RowMaker } from './rows.js';
import { runSearch } from './run-search.js';

export interface MineOptions extends PathSearchOptions {
  /** Also finds the score that chance reaches. This takes 19 more searches. */
  readonly noise?: boolean;
  /** Runs the published Path-Find, which counts segments and scores tags and words apart. */
  readonly separate?: boolean;
}

export interface MinedRow extends PathRow {
  /** With `noise`: whether shuffled labels scored as well as this row. */
  readonly noise?: boolean;
  /** With `separate`: the two patterns whose scores were added. */
  readonly halves?: Halves;
}

/** The counts are of all the units on each side. */
export interface MiningResult extends Counts {
  readonly rows: MinedRow[];
  readonly unit: 'page' | 'segment';
  /** False if the budget ran out. Each row is still right, but better ones may be missing. */
  readonly exact: boolean;
  /** With `noise`: the best score under shuffled labels. */
  readonly noiseLevel: number | null;
}

/**
 * Finds exactly the patterns of tags and phrases that best tell the positive pages from the
 * negative ones. Only patterns that favour the positives score.
 *
 * @throws {AssociationPathError} `empty-side` or `invalid-option`.
 */
export async function minePaths(
  index: PageIndex,
  labels: Labels,
  options: MineOptions = {},
): Promise<MiningResult> {
  assertMinable(index, labels);
  const unit = unitOf(options);
  const search = searchOf(options, labels);
  const pacer = new Pacer(options);
  const find: Finder = options.separate
    ? pathFinder(index, search, pacer)
    : (sides, top, stage) =>
        runSearch(index.sequences, sides, { ...search, top }, { pacer, stage });

  const { patterns, positives, negatives, exact } = await find(labels, search.top);
  const noise = options.noise
    ? await findNoiseLevel(index, labels, async (shuffled, stage) => {
        const best = await find(shuffled, 1, stage);
        return { score: best.patterns[0]?.score ?? 0, exact: best.exact };
      })
    : null;

  const maker = new RowMaker(index, labels, search);
  const rows: MinedRow[] = [];
  for (const finding of patterns) {
    rows.push({
      ...maker.next(finding),
      ...(noise && { noise: finding.score <= noise.score }),
      ...(finding.halves && { halves: finding.halves }),
    });
    await pacer.step({ phase: 'Finding examples', done: rows.length, total: patterns.length });
  }
  const noiseLevel = noise?.score ?? null;
  return { rows, unit, positives, negatives, exact: exact && (noise?.exact ?? true), noiseLevel };
}

function unitOf({ unit, separate }: MineOptions): MiningResult['unit'] {
  if (!separate) return unit ?? 'page';
  if (unit !== 'page') return 'segment';
  throw new AssociationPathError(
    'invalid-option',
    'separate counts segments, so unit cannot be page.',
  );
}
