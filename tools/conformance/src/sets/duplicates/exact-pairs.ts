// Exact Jaccard similarity from an inverted index: no hashing, and no code of Weblode's.

export function pairName(a: string, b: string): string {
  return JSON.stringify([a, b].sort());
}

/** The similarity of every pair whose runs of `width` characters reach the threshold. */
export function exactPairs(
  records: readonly { id: string; text: string }[],
  width: number,
  threshold: number,
): Map<string, number> {
  const sets = records.map(({ text }) => shinglesOf(text, width));
  const holders = new Map<string, number[]>();
  const pairs = new Map<string, number>();
  for (const [i, set] of sets.entries()) {
    const shared = new Int32Array(i);
    for (const shingle of set) {
      const earlier = holders.get(shingle) ?? [];
      for (const j of earlier) shared[j]++;
      earlier.push(i);
      holders.set(shingle, earlier);
    }
    for (let j = 0; j < i; j++) {
      const similarity = shared[j] / (set.size + sets[j].size - shared[j]);
      if (similarity >= threshold) pairs.set(pairName(records[i].id, records[j].id), similarity);
    }
  }
  return pairs;
}

function shinglesOf(text: string, width: number): Set<string> {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  const characters = [...words.join(' ')];
  const starts = characters.slice(0, Math.max(1, characters.length - width + 1));
  return new Set(starts.map((_, start) => characters.slice(start, start + width).join('')));
}
