import { type Match, type Sense, Strength } from './matcher.js';

// Each is a share of the weight of the words concerned.
const EXACT_FORM = 0.1;
const AKIN = 0.7;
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
    const form =
      strongest[word] === Strength.exact
        ? EXACT_FORM
        : strongest[word] === Strength.akin
          ? AKIN
          : 0;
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
