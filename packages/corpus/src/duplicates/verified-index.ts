import {
  exactJaccard,
  LshIndex,
  type Match,
  type ShingleSet,
  shingleSetOf,
  sketchOf,
} from '@weblode/minhash';
import { comparedText, type DocumentSketch } from '@weblode/store/sketches';
import { words } from '@weblode/text';
import { LRUCache } from 'lru-cache';
import type { Corpus } from '../corpus.js';
import type { Settings } from './sketches.js';

const CACHED_BYTES = 128 * 2 ** 20;
/** What a set costs beside its hashes: its objects, and its entry in the cache. */
const OVERHEAD_BYTES = 300;

/** An LSH index of stored documents that checks every candidate against the texts themselves. */
export interface VerifiedIndex {
  add(sketch: DocumentSketch): void;
  /** The added documents that truly reach the threshold, most similar first and then by id. */
  matches(sketch: DocumentSketch): Promise<Match[]>;
}

export function createIndex({ store }: Corpus, comparing: Settings): VerifiedIndex {
  const { threshold, recall, hashes, shingling, wholePage } = comparing;
  const index = new LshIndex({ threshold, recall });
  const { settings } = sketchOf([], { hashes });
  const sets = new LRUCache<string, ShingleSet>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ hashes }): number => hashes.byteLength + OVERHEAD_BYTES,
  });

  /** The exact shingles of each id that is still stored, in no set order. */
  async function* setsOf(ids: readonly string[]): AsyncGenerator<[string, ShingleSet]> {
    const missing: string[] = [];
    for (const id of ids) {
      const set = sets.get(id);
      if (set) yield [id, set];
      else missing.push(id);
    }
    for await (const document of store.documents.getMany(missing, ['text', 'boilerplate'])) {
      const set = shingleSetOf(
        words(wholePage ? document.text : comparedText(document)),
        shingling,
      );
      sets.set(document.id, set);
      yield [document.id, set];
    }
  }

  return {
    add: ({ id, minima }) => index.add(id, { settings, minima }),
    async matches({ id, minima }) {
      const candidates = index.candidates({ settings, minima });
      if (candidates.length === 0) return [];
      const matches: Match[] = [];
      for await (const [, own] of setsOf([id])) {
        for await (const [key, other] of setsOf(candidates.map(({ key }) => key))) {
          const similarity = exactJaccard(own, other);
          if (similarity >= threshold) matches.push({ key, similarity });
        }
      }
      return matches.sort((a, b) => b.similarity - a.similarity || (a.key < b.key ? -1 : 1));
    },
  };
}
