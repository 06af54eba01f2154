import { type Counts, countSides, type Labels, totalsOf } from '../labels/labels.js';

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
export function chooseRule<Candidate extends { pages: ReadonlySet<number> }>(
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
