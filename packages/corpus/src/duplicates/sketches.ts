import { hash } from 'node:crypto';
import {
  exactJaccard,
  isShingling,
  LshIndex,
  type LshOptions,
  leastHashesFor,
  type Match,
  type ShingleSet,
  type Shingling,
  shingleSetOf,
  sketchOf,
  sketchShingles,
} from '@weblode/minhash';
import type { Store } from '@weblode/store';
import {
  comparedText,
  type DocumentSketch,
  readSketches,
  type Sketcher,
} from '@weblode/store/sketches';
import { words } from '@weblode/text';
import { LRUCache } from 'lru-cache';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { paced, requireMatch } from '../selection.js';

/** Below this, sketches grow by thousands of hashes and nearly every pair is a candidate. */
const LEAST_THRESHOLD = 0.01;
const HASHES = 128;
/** The chance of finding a pair right at the threshold. It rises steeply above it. */
const RECALL = 0.995;
/** Raise it when words, fingerprints or hashes change, so that stored sketches are made again. */
const RECIPE_VERSION = 1;
const FINGERPRINT_BYTES = 16;
const NO_WORDS = '';
const CACHED_BYTES = 128 * 2 ** 20;
/** What a set costs beside its hashes: its objects, and its entry in the cache. */
const OVERHEAD_BYTES = 300;

export interface DuplicateOptions extends Where, TaskOptions {
  /** The lowest Jaccard similarity of shingles that makes a duplicate: 0.01 to 1. Default 0.8. */
  threshold?: number;
  /** `words:N` or `chars:N`. Default `words:3`; `chars:5` suits short records with misspellings. */
  shingle?: string;
  /** Compare menus and footers too, and not only a web page's title and main content. */
  wholePage?: boolean;
}

export interface Settings extends Required<LshOptions> {
  readonly shingling: Shingling;
  readonly hashes: number;
  readonly wholePage: boolean;
}

export function resolveSettings(options: DuplicateOptions): Settings {
  const { threshold = 0.8, shingle = 'words:3', wholePage = false } = options;
  if (!(typeof threshold === 'number' && threshold >= LEAST_THRESHOLD && threshold <= 1)) {
    const message = `The threshold must be from ${LEAST_THRESHOLD} to 1, not ${threshold}.`;
    throw new CorpusError('invalid-option', message);
  }
  if (!isShingling(shingle)) {
    const message = `A shingle is words:N or chars:N, with N from 1 to 999, not "${shingle}".`;
    throw new CorpusError('invalid-option', message);
  }
  const hashes = Math.max(HASHES, leastHashesFor({ threshold, recall: RECALL }));
  return { threshold, recall: RECALL, shingling: shingle, hashes, wholePage };
}

/**
 * Stores the sketches that a search for duplicates with the default shingle needs, so that whoever
 * stores documents can share out that work. It joins the transaction if `store` is one.
 * Returns how many of the ids were found.
 */
export async function sketchDocuments(store: Store, ids: readonly string[]): Promise<number> {
  let count = 0;
  for await (const _ of readSketches(store, sketcherFor(resolveSettings({})), { ids })) count++;
  return count;
}

/** Oldest first. Documents without words, such as pictures, are not copies of each other. */
export async function* selectedSketches(
  corpus: Corpus,
  settings: Settings,
  options: DuplicateOptions,
): AsyncGenerator<DocumentSketch> {
  const { where, not } = options;
  await requireMatch(corpus, { where, not });
  const total = await corpus.store.documents.count({ where, not });
  const sketches = readSketches(corpus.store, sketcherFor(settings), { where, not });
  for await (const sketch of paced(sketches, { phase: 'Comparing', total }, options)) {
    if (sketch.fingerprint !== NO_WORDS) yield sketch;
  }
}

function sketcherFor({ shingling, hashes, wholePage }: Settings): Sketcher {
  return {
    recipe: `${RECIPE_VERSION} ${shingling} ${hashes}`,
    main: !wholePage,
    sketch(text) {
      const tokens = words(text);
      const { minima } = sketchShingles(tokens, shingling, { hashes });
      return { fingerprint: fingerprintOf(tokens), minima };
    },
  };
}

function fingerprintOf(tokens: readonly string[]): string {
  if (tokens.length === 0) return NO_WORDS;
  return hash('sha256', tokens.join(' '), 'buffer').toString('base64url', 0, FINGERPRINT_BYTES);
}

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
