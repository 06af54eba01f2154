import type { Match } from '@weblode/minhash';
import type { Corpus } from '../corpus.js';
import { type DuplicateOptions, resolveSettings } from './options.js';
import { selectedSketches } from './sketches.js';
import { VerifiedIndex } from './verified-index.js';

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
  const kept = new VerifiedIndex(corpus.store.documents, settings);
  const keeperByFingerprint = new Map<string, Match>();
  const members = new Map<string, Match[]>();
  for await (const sketch of selectedSketches(corpus, settings, options)) {
    const { id, fingerprint } = sketch;
    const keeper = keeperByFingerprint.get(fingerprint) ?? (await kept.matches(sketch)).at(0);
    keeperByFingerprint.set(fingerprint, keeper ?? { key: id, similarity: 1 });
    if (keeper) {
      if (!members.has(keeper.key)) members.set(keeper.key, []);
      members.get(keeper.key)?.push({ key: id, similarity: keeper.similarity });
    } else {
      kept.add(sketch);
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
