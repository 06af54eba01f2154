// The second look at the best results, which reads their text.

import type { Database } from '../database.js';
import { saturate } from './bm25.js';
import type { Term } from './forms.js';
import type { IndexReader } from './index/reader.js';
import { type Match, type Scan, type Sense, Strength } from './matcher.js';

// Each is a share of the weight of the words concerned.
const FORM_CREDITS: Record<number, number> = { [Strength.exact]: 0.1, [Strength.akin]: 0.7 };
const NEIGHBOURS = 0.3;
const TOGETHER = 0.2;
const OPENING = 0.2;

const NEIGHBOUR_GAP = 3;
/** In words: about a sentence. */
const WINDOW = 20;

/** What each word of a query is worth in a language. */
export function weightsOf(senses: readonly Sense[], rarities: readonly number[]): number[] {
  return senses.map(({ weight }, word) => weight * rarities[word]);
}

/** The credit for what only the text can tell: the words' forms, and where they stand. */
export function refinement(
  matches: readonly Match[],
  weights: readonly number[],
  isOpening: boolean,
): number {
  const strongest = weights.map(() => 0);
  const inOpening = weights.map(() => 0);
  const real = matches.filter(({ strength }) => strength > Strength.akin);
  for (const { word, strength } of matches) strongest[word] = Math.max(strongest[word], strength);
  for (const { word, position } of real)
    if (isOpening && position < WINDOW) inOpening[word] = OPENING;
  let credit = NEIGHBOURS * nearness(real, weights) + TOGETHER * densest(real, weights).weight;
  for (const [word, weight] of weights.entries()) {
    const form = FORM_CREDITS[strongest[word]] ?? 0;
    credit += weight * (form + inOpening[word]);
  }
  return credit;
}

/** For words that are neighbours in the query and near in the text (Metzler and Croft, 2005). */
function nearness(matches: readonly Match[], weights: readonly number[]): number {
  if (matches.length < 2) return 0;
  const order: number[] = [];
  const places = weights.map((weight, word) => (weight > 0 ? order.push(word) - 1 : -1));
  const lastSeen = order.map(() => Number.NEGATIVE_INFINITY);
  /** For each word, with the one before it. */
  const counts = order.map(() => 0);
  for (const { word, position } of matches) {
    const place = places[word];
    if (place < 0) continue;
    const after = place > 0 ? position - lastSeen[place - 1] : 0;
    const before = place + 1 < order.length ? position - lastSeen[place + 1] : 0;
    if (after > 0 && after <= NEIGHBOUR_GAP) counts[place] += 1 / after;
    if (before > 0 && before <= NEIGHBOUR_GAP) counts[place + 1] += 0.5 / before;
    lastSeen[place] = position;
  }
  let credit = 0;
  for (let place = 1; place < order.length; place++) {
    const weight = Math.min(weights[order[place]], weights[order[place - 1]]);
    credit += (weight * 2 * counts[place]) / (counts[place] + 1);
  }
  return credit;
}

/** The window whose different words weigh most, and where its first match starts. */
export function densest(
  matches: readonly Match[],
  weights: readonly number[],
): { weight: number; start: number } {
  const inView = weights.map(() => 0);
  const best = { weight: 0, start: matches[0]?.start ?? 0 };
  let weight = 0;
  let first = 0;
  for (const { word, position } of matches) {
    if (inView[word]++ === 0) weight += weights[word];
    for (; matches[first].position <= position - WINDOW; first++) {
      if (--inView[matches[first].word] === 0) weight -= weights[matches[first].word];
    }
    if (weight > best.weight * (1 + 1e-9))
      Object.assign(best, { weight, start: matches[first].start });
  }
  return best;
}

const LEADERS = 10;
const TERMS = 20;
/** If the last leader scores less than this share of the first, the question has its answer. */
const CROWDED = 0.4;
const ENDINGS = 4096;

/**
 * The credit of each result for words that are typical of the best ones: a relevance model
 * (Lavrenko and Croft, 2001). The first gets the most, and so stays first.
 */
export async function feedback(
  db: Database,
  index: IndexReader,
  results: readonly { score: number; entry: number; scan: Scan }[],
): Promise<number[]> {
  if (!(results[LEADERS - 1]?.score > CROWDED * results[0]?.score)) return results.map(() => 0);
  const best = results[0].score;
  const shares = new Map<Term, number>();
  for (const { score, scan } of results.slice(0, LEADERS)) {
    const share = (score / best) ** 2 / scan.length;
    for (const { stem, isStopWord, plain } of scan.forms) {
      if (!isStopWord && plain.length > 1) shares.set(stem, (shares.get(stem) ?? 0) + share);
    }
  }
  const common = heaviest([...shares], 2 * TERMS);
  const terms = common.map(([term]) => term);
  const locate = await index.locate(db, terms);
  const rarityOf = (term: Term): number => index.rarity(locate(term).frequency);
  const weighted = common.map(([term, share]): [Term, number] => [term, share * rarityOf(term)]);
  const model = heaviest(weighted, TERMS);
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
