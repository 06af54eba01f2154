import type { ExtractorPool, PoolOptions } from '@weblode/extractors';
import { type OpenOptions, openStore, type Store } from '@weblode/store';

/** An open database, and the parsers that feed it. Pass it to the functions of this package. */
export interface Corpus extends AsyncDisposable {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  readonly store: Store;
  /** @internal Started on first use, so that reading commands load no parser. */
  extractor(): Promise<ExtractorPool>;
  close(): Promise<void>;
}

export interface CorpusOptions extends OpenOptions {
  /** Settings of the processes that parse what is added or crawled. */
  pool?: PoolOptions;
}

/**
 * Opens a SQLite file or a `postgres://` URL. Pass `create` to make it if it is missing.
 *
 * @throws {StoreError} `missing-database`, `not-a-database` or `newer-format`.
 */
export async function openCorpus(location: string, options: CorpusOptions = {}): Promise<Corpus> {
  const store = await openStore(location, options);
  let pool: Promise<ExtractorPool> | undefined;

  async function close(): Promise<void> {
    try {
      await (await pool)?.close();
    } finally {
      await store.close();
    }
  }

  return {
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
}
