import { wordSoundAgreement } from '@weblode/sound-analysis';
import type { Store } from '@weblode/store';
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
  const sounds = Array.from(features, ([url, own]) => ({
    terms: texts.get(url) ?? [],
    features: own,
  }));
  return { files: sounds.length, correlation: wordSoundAgreement(sounds) };
}
