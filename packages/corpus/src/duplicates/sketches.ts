import { createHash } from 'node:crypto';
import { sketchShingles } from '@weblode/minhash';
import type { Store } from '@weblode/store';
import { type DocumentSketch, readSketches, type Sketcher } from '@weblode/store/sketches';
import { words } from '@weblode/text';
import type { Corpus } from '../corpus.js';
import { requireMatch } from '../selection.js';
import { type DuplicateOptions, resolveSettings, type Settings } from './options.js';
import { paced } from './pace.js';

/** Raise it when words, fingerprints or hashes change, so that stored sketches are made again. */
const RECIPE_VERSION = 1;
const FINGERPRINT_BYTES = 16;
const NO_WORDS = '';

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
  const digest = createHash('sha256').update(tokens.join(' ')).digest();
  return digest.toString('base64url', 0, FINGERPRINT_BYTES);
}
