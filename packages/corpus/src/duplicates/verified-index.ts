import {
  exactJaccard,
  LshIndex,
  type Match,
  type SketchSettings,
  sketchOf,
} from '@weblode/minhash';
import type { Documents } from '@weblode/store';
import type { DocumentSketch } from '@weblode/store/sketches';
import type { Settings } from './options.js';
import { ShingleSets } from './shingle-sets.js';

/** An LSH index of stored documents that checks every candidate against the texts themselves. */
export class VerifiedIndex {
  readonly #index: LshIndex;
  readonly #settings: SketchSettings;
  readonly #sets: ShingleSets;

  constructor(documents: Documents, { threshold, recall, shingling, hashes }: Settings) {
    this.#index = new LshIndex({ threshold, recall });
    this.#settings = sketchOf([], { hashes }).settings;
    this.#sets = new ShingleSets(documents, shingling);
  }

  add({ id, minima }: DocumentSketch): void {
    this.#index.add(id, { settings: this.#settings, minima });
  }

  /** The added documents that truly reach the threshold, most similar first and then by id. */
  async matches({ id, minima }: DocumentSketch): Promise<Match[]> {
    const candidates = this.#index.candidates({ settings: this.#settings, minima });
    const own = candidates.length > 0 && (await this.#sets.get(id));
    if (!own) return [];
    const matches: Match[] = [];
    const ids = candidates.map(({ key }) => key);
    await this.#sets.forEach(ids, (key, other) => {
      const similarity = exactJaccard(own, other);
      if (similarity >= this.#index.options.threshold) matches.push({ key, similarity });
    });
    return matches.sort((a, b) => b.similarity - a.similarity || (a.key < b.key ? -1 : 1));
  }
}
