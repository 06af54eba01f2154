import { type SoundFeatures, soundSimilarity } from '@weblode/sound-features';
import { cosine, fitTfIdf } from '@weblode/tfidf';

export interface DescribedSound {
  readonly terms: readonly string[];
  readonly features: SoundFeatures;
}

/**
 * Whether files that are described alike also sound alike: Spearman's correlation, over every pair,
 * of TF-IDF cosine with audio similarity. Null if either never varies. Takes O(n² log n).
 */
export function wordSoundAgreement(sounds: readonly DescribedSound[]): number | null {
  const { vectors } = fitTfIdf(
    sounds.map(({ terms }) => terms),
    { tf: 'log1p', idf: 'plus-one' },
  );
  return rankCorrelation(
    pairwise(vectors, cosine),
    pairwise(sounds, (a, b) => soundSimilarity(a.features, b.features)),
  );
}

function pairwise<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): number[] {
  return items.flatMap((a, i) => items.slice(0, i).map((b) => compare(a, b)));
}

export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number | null {
  // Rounded, or equal similarities that were summed in different orders would not tie.
  const [a, b] = [xs, ys].map((values) => centredRanks(values.map(Math.fround)));
  const dot = (u: number[], v: number[]): number =>
    u.reduce((sum, value, i) => sum + value * v[i], 0);
  const scale = Math.sqrt(dot(a, a) * dot(b, b));
  return scale === 0 ? null : dot(a, b) / scale;
}

/** Ranks less their mean. Equal values share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  const ranks = new Map<number, number>();
  for (let first = 0, last = 0; last < sorted.length; last++) {
    if (sorted[last] !== sorted[first]) first = last;
    ranks.set(sorted[last], (first + last - (sorted.length - 1)) / 2);
  }
  return values.map((value) => ranks.get(value) as number);
}
