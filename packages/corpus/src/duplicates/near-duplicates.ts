import type { Match } from '@weblode/minhash';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import {
  createIndex,
  type DuplicateOptions,
  resolveSettings,
  selectedSketches,
} from './sketches.js';

/** Pairs of different texts wait in memory to be sorted, at about 70 bytes each. */
const MAX_TEXT_PAIRS = 10_000_000;

export interface DuplicateGroup {
  /** The id of the group's document that was stored first. */
  keep: string;
  /** The ids of the others, the most similar first. */
  duplicates: string[];
  /** The exact similarity of each of `duplicates` to `keep`. */
  similarities: number[];
}

/**
 * Groups near-duplicates, largest group first. In the order of storing, each document joins the
 * kept one that it is most like, or is itself kept. So every duplicate reaches the threshold with
 * the document kept, and no group is a chain of neighbours.
 *
 * Only kept documents are indexed, so a thousand copies cost a thousand comparisons.
 *
 * @throws {CorpusError} `invalid-option`, or `nothing-selected` if a selector picks nothing.
 */
export async function findDuplicates(
  corpus: Corpus,
  options: DuplicateOptions = {},
): Promise<DuplicateGroup[]> {
  const settings = resolveSettings(options);
  const kept = createIndex(corpus, settings);
  const keeperByFingerprint = new Map<string, Match>();
  const members = new Map<string, Match[]>();
  for await (const sketch of selectedSketches(corpus, settings, options)) {
    const { id, fingerprint } = sketch;
    const keeper = keeperByFingerprint.get(fingerprint) ?? (await kept.matches(sketch)).at(0);
    keeperByFingerprint.set(fingerprint, keeper ?? { key: id, similarity: 1 });
    if (!keeper) kept.add(sketch);
    else {
      const group = members.get(keeper.key) ?? [];
      members.set(keeper.key, group);
      group.push({ key: id, similarity: keeper.similarity });
    }
  }
  return Array.from(members, toGroup).sort((a, b) => b.duplicates.length - a.duplicates.length);
}

function toGroup([keep, members]: [string, Match[]]): DuplicateGroup {
  members.sort((a, b) => b.similarity - a.similarity);
  return {
    keep,
    duplicates: members.map(({ key }) => key),
    similarities: members.map(({ similarity }) => similarity),
  };
}

export interface DuplicatePair {
  /** Of the two ids, the one that sorts first. */
  a: string;
  b: string;
  /** The exact Jaccard similarity of their shingles. */
  similarity: number;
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
  const settings = resolveSettings(options);
  const index = createIndex(corpus, settings);
  const firstByFingerprint = new Map<string, string>();
  // Documents with the same words are compared as one, under the id of the first.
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
  pairs.sort((x, y) => y.similarity - x.similarity);
  for (const pair of expand(pairs, laterCopies)) {
    options.signal?.throwIfAborted();
    yield pair;
  }
}

function* expand(
  pairs: DuplicatePair[],
  laterCopies: Map<string, string[]>,
): Generator<DuplicatePair> {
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
