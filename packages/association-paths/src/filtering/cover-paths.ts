import { AssociationPathError, refuseOption } from '../errors.js';
import {
  assertMinable,
  type Counts,
  countSides,
  createShuffler,
  type Labels,
  totalsOf,
} from '../labels/labels.js';
import { type PathRow, rowMakerOf } from '../mining/rows.js';
import { type PathSearchOptions, runSearch, searchOf } from '../mining/search.js';
import type { PageIndex } from '../pages/page-index.js';

const ONE_PAGE_IN = 4;
const MOST_RULES = 10;
const CANDIDATES = 50;

export interface CoverOptions extends Omit<PathSearchOptions, 'unit'> {
  /** The most rules. Default 10. */
  readonly top?: number;
  /** By page: whether to keep it back for the test. Default: a quarter of each side. */
  readonly heldOut?: readonly boolean[];
}

/** How well a filter picks the positives. The counts are of the pages that it matches. */
export interface Performance extends Counts {
  /** Null if it matches nothing. */
  readonly precision: number | null;
  readonly recall: number;
}

/** Its counts are of all labelled pages, and its score is on those that earlier rules left. */
export interface Rule extends PathRow {
  /** Of this rule and those before it, on the pages learnt from. */
  readonly learning: Performance;
  /** The same, on the pages kept back. */
  readonly test: Performance;
}

export interface Cover {
  readonly rules: Rule[];
  /** The rules as one pattern for `createFilter`. Null if there are none. */
  readonly filter: string | null;
  /** How many pages were learnt from. */
  readonly learning: Counts;
  /** How many pages were kept back. */
  readonly test: Counts;
  /** Every page of the index that a rule matches, labelled or not, ascending. */
  readonly matched: number[];
  /** False if any search ran out of budget. */
  readonly exact: boolean;
}

/**
 * Builds a short list of rules, any of which marks a page as positive, and tests it on pages that
 * it did not learn from. Each round mines the positives that no rule matches yet, and takes the
 * most precise of the best patterns. It ends when none of them would improve the list.
 *
 * @throws {AssociationPathError} `empty-side`, `too-few-pages` or `invalid-option`.
 */
export async function coverPaths(
  index: PageIndex,
  labels: Labels,
  options: CoverOptions = {},
): Promise<Cover> {
  const { top = MOST_RULES } = options;
  if (!(top >= 1)) refuseOption('top must be 1 or more.');
  assertMinable(index, labels);
  const { learning, test } = holdOut(labels, options.heldOut);
  const search = searchOf({ ...options, top: CANDIDATES, unit: 'page' }, labels);
  const rowOf = rowMakerOf(index, learning, search);
  const rules: Rule[] = [];
  let matched = new Set<number>();
  let exact = true;
  while (rules.length < top) {
    const left = withoutCovered(learning, matched);
    if (!left) break;
    const stage = { phase: 'Covering', done: rules.length, detail: 'rules' };
    const result = await runSearch(index.sequences, left, search, stage);
    exact &&= result.exact;
    const candidates = result.patterns.map((pattern) => ({
      pattern,
      pages: index.pagesOf(index.sequences.segmentsMatching(pattern, search)),
    }));
    const best = chooseRule(candidates, matched, learning);
    if (!best) break;
    matched = new Set([...matched, ...best.pages]);
    rules.push({
      ...rowOf({ ...best.pattern, ...countSides(best.pages, labels) }),
      foldedUnder: null,
      learning: performanceOf(matched, learning),
      test: performanceOf(matched, test),
    });
  }
  return {
    rules,
    filter: rules.map(({ pattern }) => pattern).join(' | ') || null,
    learning: totalsOf(learning),
    test: totalsOf(test),
    matched: [...matched].sort((a, b) => a - b),
    exact,
  };
}

/** Zeroes the weight of the positives that are covered. Null if that leaves none. */
function withoutCovered({ positive, weights }: Labels, matched: Set<number>): Labels | null {
  const left = positive.map((side, page) =>
    side && matched.has(page) ? 0 : (weights?.[page] ?? 1),
  );
  return left.some((weight, page) => weight > 0 && positive[page])
    ? { positive, weights: left }
    : null;
}

function performanceOf(matched: Set<number>, labels: Labels): Performance {
  const { positives, negatives } = countSides(matched, labels);
  const precision = positives + negatives > 0 ? positives / (positives + negatives) : null;
  return { positives, negatives, precision, recall: positives / totalsOf(labels).positives };
}

/**
 * Splits labels in two, each leaving out the other's pages.
 *
 * @param heldOut By page. By default a quarter of each side, drawn the same way on every run.
 */
function holdOut(
  labels: Labels,
  heldOut: readonly boolean[] = drawQuarter(labels),
): { learning: Labels; test: Labels } {
  const only = (isHeld: boolean): Labels => ({
    ...labels,
    positive: labels.positive.map((side, page) => (!!heldOut[page] === isHeld ? side : null)),
  });
  const [learning, test] = [only(false), only(true)];
  for (const [purpose, part] of Object.entries({ 'learn from': learning, 'test on': test })) {
    for (const [side, count] of Object.entries(totalsOf(part))) {
      if (count > 0) continue;
      const message = `There are no ${side} to ${purpose}. Covering keeps some pages back for a test, by default one in ${ONE_PAGE_IN} of each side.`;
      throw new AssociationPathError('too-few-pages', message);
    }
  }
  return { learning, test };
}

function drawQuarter({ positive }: Labels): boolean[] {
  const heldOut = positive.map(() => false);
  const shuffled = createShuffler();
  for (const side of [true, false]) {
    const pages = [...positive.keys()].filter((page) => positive[page] === side);
    const count = Math.round(pages.length / ONE_PAGE_IN);
    for (const page of shuffled(pages).slice(0, count)) heldOut[page] = true;
  }
  return heldOut;
}

/** A rule that adds less than this to the list's F1 is not worth reading. */
const LEAST_GAIN = 0.005;
/** Any one page can be told from the rest, by a rule that holds for no other. */
const LEAST_NEW_PAGES = 2;

/**
 * Of the candidates that would improve a list of rules, the one most precise on the pages that it
 * adds. The best-scoring pattern tends to be a broad one, whose false matches no later rule can
 * take back. Precision is an m-estimate (Cestnik, 1990), which distrusts small counts.
 *
 * @param matched The pages that the list matches so far.
 */
function chooseRule<Candidate extends { pages: ReadonlySet<number> }>(
  candidates: readonly Candidate[],
  matched: ReadonlySet<number>,
  labels: Labels,
): Candidate | null {
  const total = totalsOf(labels);
  const before = countSides(matched, labels);
  const m = 2 * Math.sqrt(total.positives);
  const prior = total.positives / (total.positives + total.negatives);
  const f1With = (added: Counts): number => {
    const hits = before.positives + added.positives;
    return (2 * hits) / (hits + before.negatives + added.negatives + total.positives);
  };
  const leastF1 = f1With({ positives: 0, negatives: 0 }) + LEAST_GAIN;

  let best: Candidate | null = null;
  let bestPrecision = 0;
  for (const candidate of candidates) {
    const newPages = [...candidate.pages].filter((page) => !matched.has(page));
    const added = countSides(newPages, labels);
    if (added.positives < Math.min(LEAST_NEW_PAGES, total.positives)) continue;
    const precision = (added.positives + m * prior) / (added.positives + added.negatives + m);
    if (precision <= bestPrecision || f1With(added) < leastF1) continue;
    best = candidate;
    bestPrecision = precision;
  }
  return best;
}
