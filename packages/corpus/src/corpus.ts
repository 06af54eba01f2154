import type { ExtractorPool } from '@weblode/extractors';
import type { Store } from '@weblode/store';

/** An open database, and the parsers that feed it. Pass it to the functions of this package. */
export interface Corpus extends AsyncDisposable {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  readonly store: Store;
  /** @internal Started on first use, so that reading commands load no parser. */
  extractor(): Promise<ExtractorPool>;
  close(): Promise<void>;
}
