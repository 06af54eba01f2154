import type { Database } from '../database.js';
import { saturate } from './bm25.js';
import type { Term } from './forms.js';
import type { IndexReader } from './index/reader.js';
import type { Scan } from './matcher.js';

const TEACHERS = 10;
const TERMS = 20;
/** If the last teacher scores less than this share of the first, the question has its answer. */
const CROWDED = 0.4;
const ENDINGS = 4096;

interface Result {
  readonly score: number;
  readonly entry: number;
  readonly scan: Scan;
}

/**
 * The credit of each result for words that are typical of the best ones: a relevance model
 * (Lavrenko and Croft, 2001). The first gets the most, and so stays first.
 */
export async function feedback(
  db: Database,
  index: IndexReader,
  results: readonly Result[],
): Promise<number[]> {
  if (!(results[TEACHERS - 1]?.score > CROWDED * results[0]?.score)) return results.map(() => 0);
  const best = results[0].score;
  const shares = new Map<Term, number>();
  for (const { score, scan } of results.slice(0, TEACHERS)) {
    const share = (score / best) ** 2 / scan.length;
    for (const { stem, isStopWord, plain } of scan.forms) {
      if (!isStopWord && plain.length > 1) shares.set(stem, (shares.get(stem) ?? 0) + share);
    }
  }
  const common = heaviest([...shares], 2 * TERMS);
  const locate = await index.locate(
    db,
    common.map(([term]) => term),
  );
  const rarityOf = (term: Term): number => index.rarity(locate(term).frequency);
  const model = heaviest(
    common.map(([term, share]) => [term, share * rarityOf(term)]),
    TERMS,
  );
  const places = new Map(model.map(([term], place) => [term, place]));
  // Looking up so large a number is slow, and its last bits rule out most.
  const endings = new Uint8Array(ENDINGS);
  for (const [term] of model) endings[term & (ENDINGS - 1)] = 1;
  const credits = results.map(({ scan, entry }) => {
    const counts = model.map(() => 0);
    for (const { stem } of scan.forms) {
      const place = endings[stem & (ENDINGS - 1)] ? places.get(stem) : undefined;
      if (place !== undefined) counts[place]++;
    }
    return model.reduce(
      (sum, [, weight], i) => sum + weight * saturate(counts[i], index.length[entry]),
      0,
    );
  });
  const most = Math.max(...credits) || 1;
  return credits.map((credit, place) => (place === 0 ? best : (best * credit) / most));
}

function heaviest(terms: [Term, number][], count: number): [Term, number][] {
  const least = new Float64Array(terms.map((term) => term[1])).sort().at(-count) ?? 0;
  return terms
    .filter((term) => term[1] >= least)
    .sort((a, b) => b[1] - a[1])
    .slice(0, count);
}
