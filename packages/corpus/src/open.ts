import type { ExtractorPool, PoolOptions } from '@weblode/extractors';
import { openStore, type Store } from '@weblode/store';
import type { Corpus, TaskOptions } from './corpus.js';

export interface CorpusOptions {
  /** Make the database if there is none. Default false, so that reading never leaves one behind. */
  create?: boolean;
  /** For the work that `topic:N` and `is:duplicate` do first if documents have changed. */
  task?: TaskOptions;
  /** Settings of the processes that parse what is added or crawled. */
  pool?: PoolOptions;
}

/**
 * Opens a SQLite file or a `postgres://` URL. Pass `create` to make it if it is missing.
 *
 * @throws {StoreError} `missing-database`, `not-a-database` or `newer-format`.
 */
export async function openCorpus(location: string, options: CorpusOptions = {}): Promise<Corpus> {
  const { create, task = {} } = options;
  const store = await openStore(location, { create, resolve });
  let duplicates: { version: string; ids: string[] } | undefined;
  let pool: Promise<ExtractorPool> | undefined;

  /** `current` may be a transaction. */
  async function resolve(selector: string, current: Store): Promise<string[]> {
    if (selector.startsWith('topic:')) {
      const { idsInTopics } = await import('./topics/stored.js');
      return idsInTopics(current, selector.slice('topic:'.length).split(',').map(Number), task);
    }
    // Groups are made afresh from the stored sketches, so none outlives a change.
    const version = await current.documents.version();
    if (duplicates?.version !== version) {
      const { findDuplicates } = await import('./duplicates/near-duplicates.js');
      const groups = await findDuplicates({ ...corpus, store: current }, task);
      duplicates = { version, ids: groups.flatMap((group) => group.duplicates) };
    }
    return duplicates.ids;
  }

  async function close(): Promise<void> {
    try {
      await (await pool)?.close();
    } finally {
      await store.close();
    }
  }

  const corpus: Corpus = {
    location: store.location,
    store,
    extractor(): Promise<ExtractorPool> {
      pool ??= import('@weblode/extractors').then((module) =>
        module.createExtractorPool(options.pool),
      );
      return pool;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
  return corpus;
}
