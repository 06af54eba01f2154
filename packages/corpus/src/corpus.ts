// What every job takes.
import type { ExtractorPool } from '@weblode/extractors';
import type { Selection, Store } from '@weblode/store';

/** An open database, and the parsers that feed it. Pass it to the functions of this package. */
export interface Corpus extends AsyncDisposable {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  readonly store: Store;
  /** @internal Started on first use, so that reading commands load no parser. */
  extractor(): Promise<ExtractorPool>;
  close(): Promise<void>;
}

export type Where = Pick<Selection, 'where' | 'not'>;

export interface Progress {
  /** What is being done, such as `Reading`. */
  phase: string;
  done: number;
  /** Absent while unknown. It may grow, as a crawl's does. */
  total?: number;
  /** Further figures, in words. */
  detail?: string;
}

/** Taken by all long work. An abort rejects with the signal's reason, and keeps what was stored. */
export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
