import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { type DuplicateOptions, resolveSettings } from './options.js';
import { selectedSketches } from './sketches.js';
import { VerifiedIndex } from './verified-index.js';

/** Pairs of different texts wait in memory to be sorted, at about 70 bytes each. */
const MAX_TEXT_PAIRS = 10_000_000;

export interface DuplicatePair {
  /** Of the two ids, the one that sorts first. */
  a: string;
  b: string;
  /** The exact Jaccard similarity of their shingles. */
  similarity: number;
}

/** Documents with the same words are compared as one, under the id of the first. */
interface Comparison {
  readonly pairs: DuplicatePair[];
  readonly laterCopies: Map<string, string[]>;
}

/**
 * Every pair of documents that reaches the threshold, the most similar first. There are
 * n(n - 1) / 2 among n copies: `findDuplicates` says the same in one row.
 *
 * @throws {CorpusError} `invalid-option`, `nothing-selected`, or `limit-exceeded` past ten million
 * pairs of different texts.
 */
export async function* findDuplicatePairs(
  corpus: Corpus,
  options: DuplicateOptions = {},
): AsyncGenerator<DuplicatePair> {
  for (const pair of expand(await compareTexts(corpus, options))) {
    options.signal?.throwIfAborted();
    yield pair;
  }
}

async function compareTexts(corpus: Corpus, options: DuplicateOptions): Promise<Comparison> {
  const settings = resolveSettings(options);
  const index = new VerifiedIndex(corpus.store.documents, settings);
  const firstByFingerprint = new Map<string, string>();
  const laterCopies = new Map<string, string[]>();
  const pairs: DuplicatePair[] = [];
  for await (const sketch of selectedSketches(corpus, settings, options)) {
    const first = firstByFingerprint.get(sketch.fingerprint);
    if (first !== undefined) {
      if (!laterCopies.has(first)) laterCopies.set(first, []);
      laterCopies.get(first)?.push(sketch.id);
      continue;
    }
    for (const { key, similarity } of await index.matches(sketch)) {
      if (pairs.push({ a: key, b: sketch.id, similarity }) > MAX_TEXT_PAIRS) throw tooManyPairs();
    }
    firstByFingerprint.set(sketch.fingerprint, sketch.id);
    index.add(sketch);
  }
  return { pairs: pairs.sort((x, y) => y.similarity - x.similarity), laterCopies };
}

function* expand({ pairs, laterCopies }: Comparison): Generator<DuplicatePair> {
  const withCopies = (id: string): string[] => [id, ...(laterCopies.get(id) ?? [])];
  for (const first of laterCopies.keys()) {
    const ids = withCopies(first);
    for (let i = 0; i < ids.length; i++) {
      for (let j = i + 1; j < ids.length; j++) yield pairOf(ids[i], ids[j], 1);
    }
  }
  for (const { a, b, similarity } of pairs) {
    const others = withCopies(b);
    for (const one of withCopies(a)) {
      for (const other of others) yield pairOf(one, other, similarity);
    }
  }
}

function pairOf(one: string, other: string, similarity: number): DuplicatePair {
  return one < other ? { a: one, b: other, similarity } : { a: other, b: one, similarity };
}

function tooManyPairs(): CorpusError {
  return new CorpusError(
    'limit-exceeded',
    `More than ${MAX_TEXT_PAIRS.toLocaleString('en')} pairs reach the threshold. Ask for groups instead, raise the threshold, or select fewer documents.`,
  );
}
