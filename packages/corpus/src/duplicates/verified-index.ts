import {
  exactJaccard,
  LshIndex,
  type Match,
  type ShingleSet,
  type SketchSettings,
  shingleSetOf,
  sketchOf,
} from '@weblode/minhash';
import type { Documents } from '@weblode/store';
import { comparedText, type DocumentSketch } from '@weblode/store/sketches';
import { words } from '@weblode/text';
import { LRUCache } from 'lru-cache';
import type { Settings } from './sketches.js';

const CACHED_BYTES = 128 * 2 ** 20;
/** What a set costs beside its hashes: its objects, and its entry in the cache. */
const OVERHEAD_BYTES = 300;

/** An LSH index of stored documents that checks every candidate against the texts themselves. */
export class VerifiedIndex {
  readonly #index: LshIndex;
  readonly #settings: SketchSettings;
  readonly #documents: Documents;
  readonly #comparing: Settings;
  readonly #sets = new LRUCache<string, ShingleSet>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ hashes }): number => hashes.byteLength + OVERHEAD_BYTES,
  });

  constructor(documents: Documents, comparing: Settings) {
    const { threshold, recall, hashes } = comparing;
    this.#index = new LshIndex({ threshold, recall });
    this.#settings = sketchOf([], { hashes }).settings;
    this.#documents = documents;
    this.#comparing = comparing;
  }

  add({ id, minima }: DocumentSketch): void {
    this.#index.add(id, { settings: this.#settings, minima });
  }

  /** The added documents that truly reach the threshold, most similar first and then by id. */
  async matches({ id, minima }: DocumentSketch): Promise<Match[]> {
    const candidates = this.#index.candidates({ settings: this.#settings, minima });
    if (candidates.length === 0) return [];
    let own: ShingleSet | undefined;
    for await (const [, set] of this.#setsOf([id])) own = set;
    if (!own) return [];
    const matches: Match[] = [];
    for await (const [key, other] of this.#setsOf(candidates.map(({ key }) => key))) {
      const similarity = exactJaccard(own, other);
      if (similarity >= this.#index.options.threshold) matches.push({ key, similarity });
    }
    return matches.sort((a, b) => b.similarity - a.similarity || (a.key < b.key ? -1 : 1));
  }

  /** The exact shingles of each id that is still stored, in no set order. */
  async *#setsOf(ids: readonly string[]): AsyncGenerator<[string, ShingleSet]> {
    const missing: string[] = [];
    for (const id of ids) {
      const set = this.#sets.get(id);
      if (set) yield [id, set];
      else missing.push(id);
    }
    for await (const document of this.#documents.getMany(missing, ['text', 'boilerplate'])) {
      const text = this.#comparing.wholePage ? document.text : comparedText(document);
      const set = shingleSetOf(words(text), this.#comparing.shingling);
      this.#sets.set(document.id, set);
      yield [document.id, set];
    }
  }
}
