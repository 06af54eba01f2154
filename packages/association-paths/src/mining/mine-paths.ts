import { refuseOption } from '../errors.js';
import {
  assertMinable,
  type Counts,
  createShuffler,
  type Labels,
  lengthBuckets,
} from '../labels/labels.js';
import type { PageIndex } from '../pages/page-index.js';
import { type Finder, type Halves, pathFinder } from './path-find.js';
import { type PathRow, rowMakerOf } from './rows.js';
import { type PathSearchOptions, runSearch, searchOf } from './search.js';

/** Chance beats all of 19 shuffles one time in 20, however many patterns were tried. */
const SHUFFLES = 19;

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
  const find: Finder = options.separate
    ? pathFinder(index, search)
    : (sides, top, stage) => runSearch(index.sequences, sides, { ...search, top }, stage);
  const { patterns, positives, negatives, exact } = await find(labels, search.top);
  const noise = options.noise ? await findNoiseLevel(index, labels, find) : null;
  const rowOf = rowMakerOf(index, labels, search);
  const rows: MinedRow[] = [];
  for (const finding of patterns) {
    rows.push({
      ...rowOf(finding),
      ...(noise && { noise: finding.score <= noise.score }),
      ...(finding.halves && { halves: finding.halves }),
    });
    await search.pace({ phase: 'Finding examples', done: rows.length, total: patterns.length });
  }
  const noiseLevel = noise?.score ?? null;
  return { rows, unit, positives, negatives, exact: exact && (noise?.exact ?? true), noiseLevel };
}

function unitOf({ unit, separate }: MineOptions): MiningResult['unit'] {
  if (!separate) return unit ?? 'page';
  if (unit !== 'page') return 'segment';
  refuseOption('separate counts segments, so unit cannot be page.');
}

/**
 * The best score that labels reach when they mean nothing: a permutation test on the maximum.
 * Labels move only among pages of similar length, so that length alone counts as chance.
 */
async function findNoiseLevel(index: PageIndex, labels: Labels, find: Finder) {
  const buckets = lengthBuckets(index, labels);
  const shuffled = createShuffler();
  const level = { score: 0, exact: true };
  for (let done = 0; done < SHUFFLES; done++) {
    const positive = [...labels.positive];
    const weights = positive.map(() => 0);
    for (const pages of buckets) {
      shuffled(pages).forEach((donor, i) => {
        positive[pages[i]] = labels.positive[donor];
        weights[pages[i]] = labels.weights?.[donor] ?? 1;
      });
    }
    const stage = { phase: 'Measuring noise', done, total: SHUFFLES };
    const { patterns, exact } = await find({ positive, weights }, 1, stage);
    level.score = Math.max(level.score, patterns[0]?.score ?? 0);
    level.exact &&= exact;
  }
  return level;
}
