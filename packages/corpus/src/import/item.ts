import type { Arrival } from '../ingest/pack.js';

export interface ImportProblem {
  path: string;
  /**
   * `failed` is a record or file that should have been stored; `skipped` is an archived response
   * that holds no document; a `warning` is about a guess, or damage that was read past.
   */
  outcome: 'failed' | 'skipped' | 'warning';
  /** Complete: it names the file, and the line or record. */
  message: string;
}

/** One file that is being imported. */
export interface ImportedFile {
  readonly path: string;
  readonly label?: string;
  report(outcome: ImportProblem['outcome'], message: string): void;
}

export interface Item extends Arrival {
  /** Such as `pages.csv, line 3`. */
  readonly place: string;
}
