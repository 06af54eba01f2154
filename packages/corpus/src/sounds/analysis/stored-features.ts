import { FEATURES_VERSION, type SoundFeatures } from '@weblode/sound-features';
import type { Store } from '@weblode/store';
import { findSoundFiles } from '@weblode/store/sounds';
import { CorpusError } from '../../errors.js';

/**
 * By URL. Features made by an earlier release are left out, as if they had never been made.
 *
 * @throws {CorpusError} `newer-format`
 */
export async function storedFeatures(
  store: Store,
  urls: Iterable<string>,
): Promise<Map<string, SoundFeatures>> {
  const current = new Map<string, SoundFeatures>();
  for (const [url, record] of await findSoundFiles(store, urls)) {
    const features = record.features as SoundFeatures | null;
    if (features && features.version > FEATURES_VERSION) {
      const message = `${url} was analysed by a later release. Upgrade Weblode.`;
      throw new CorpusError('newer-format', message);
    }
    if (features?.version === FEATURES_VERSION) current.set(url, features);
  }
  return current;
}
