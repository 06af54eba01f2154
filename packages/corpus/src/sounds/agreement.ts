import { soundSimilarity } from '@weblode/sound-features';
import type { Store } from '@weblode/store';
import { cosine, fitTfIdf } from '@weblode/tfidf';
import { storedFeatures } from './analysis/stored-features.js';
import type { SoundRow } from './sound.js';

const FILES = { fewest: 3, most: 400 };

/** Whether files that are described alike also sound alike. */
export interface Agreement {
  /** The analysed files that were compared, each with each. */
  files: number;
  /** Spearman's, of TF-IDF cosine with audio similarity; null if either never varies. */
  correlation: number | null;
}

/** Null with fewer than three analysed files. Of very many, an evenly spaced sample is taken. */
export async function agreementOf(
  store: Store,
  rows: readonly SoundRow[],
): Promise<Agreement | null> {
  const analyzed = rows.filter(({ state }) => state === 'analyzed');
  const urls = [...new Set(analyzed.map(({ url }) => url))];
  const stride = Math.ceil(urls.length / FILES.most);
  const features = await storedFeatures(
    store,
    urls.filter((_, i) => i % stride === 0),
  );
  if (features.size < FILES.fewest) return null;

  const texts = new Map([...features.keys()].map((url) => [url, [] as string[]]));
  for (const { url, name, anchor, around } of analyzed) {
    for (const term of [name, anchor, around].flat()) texts.get(url)?.push(term);
  }
  const { vectors } = fitTfIdf(texts.values(), { tf: 'log1p', idf: 'plus-one' });
  const correlation = rankCorrelation(
    pairwise(vectors, cosine),
    pairwise([...features.values()], soundSimilarity),
  );
  return { files: features.size, correlation };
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
