import { copyStore, openStore } from '@weblode/store';
import type { Corpus, TaskOptions } from './corpus.js';
import { CorpusError } from './errors.js';

export interface CopySummary {
  /** Where the copy is, without any password: safe to print. */
  location: string;
  documents: number;
  /** The URLs that its crawls have met, whether fetched or still queued. */
  urls: number;
}

/**
 * Copies a corpus whole, with its labels, sketches, sounds and crawl queues, to a SQLite file or
 * a `postgres://` URL. The corpus may be in use meanwhile. A copy that is stopped leaves the target
 * empty.
 *
 * @throws {StoreError} `target-not-empty`, or whatever `openCorpus` would about the target.
 */
export async function copyCorpus(
  corpus: Corpus,
  destination: string,
  { signal, onProgress }: TaskOptions = {},
): Promise<CopySummary> {
  // SQLite would take these for a database that vanishes when it is closed.
  if (destination === '' || destination === ':memory:') {
    throw new CorpusError('invalid-option', 'Name a file or a postgres:// URL to copy to.');
  }
  await using target = await openStore(destination, { create: true });
  const counts = await copyStore(corpus.store, target, {
    signal,
    onProgress: (done, total) => onProgress?.({ phase: 'Copying rows', done, total }),
  });
  return { location: target.location, ...counts };
}
