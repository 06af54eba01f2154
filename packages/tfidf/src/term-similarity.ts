/**
 * The chance that a term drawn at random from `text` occurs in `query` (Davison, 2000).
 *
 * Not symmetric. It is 1 for equal texts, and 0 when they share no term or one is empty.
 */
export function termProbability(query: readonly string[], text: readonly string[]): number {
  if (text.length === 0) return 0;
  const wanted = new Set(query);
  return text.filter((term) => wanted.has(term)).length / text.length;
}

/**
 * The sum, over all terms, of the smaller of a term's two relative frequencies (Davison, 2000).
 *
 * Symmetric. It is 1 for equal texts, and 0 when they share no term or one is empty.
 */
export function overlap(a: readonly string[], b: readonly string[]): number {
  if (a.length === 0 || b.length === 0) return 0;
  const countsInB = tally(b);
  // Summing whole numbers over a common denominator makes equal texts score exactly 1.
  let shared = 0;
  for (const [term, count] of tally(a)) {
    shared += Math.min(count * b.length, (countsInB.get(term) ?? 0) * a.length);
  }
  return shared / (a.length * b.length);
}

function tally(terms: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
