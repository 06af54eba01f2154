import {
  type Document,
  ExtractError,
  type ExtractErrorCode,
  type Identity,
  type Part,
} from '@weblode/extract-core';
import type { StreamOptions } from '../extract.js';

/** The options that can cross to another process. */
export type JobOptions = Omit<StreamOptions, 'signal' | 'parsers' | 'detectors'>;

export interface Job {
  readonly kind: 'extract' | 'detect' | 'parts';
  /** A path, the file's bytes, or null for a stream that the child asks for chunk by chunk. */
  readonly input: string | Uint8Array | null;
  readonly options: JobOptions;
}

/** Given to a child as its argument. */
export interface ChildSettings {
  readonly maxMemory: number;
  readonly plugins: readonly string[];
}

export type ToChild =
  | Job
  /** The answer to `need-chunk`; null at the end of the stream. */
  | { readonly kind: 'chunk'; readonly chunk: Uint8Array | null }
  /** The answer to `parts`. */
  | { readonly kind: 'more' };

export interface Failure {
  readonly code: ExtractErrorCode;
  readonly message: string;
  readonly mime: string | null;
}

export interface Outcome {
  readonly kind: 'outcome';
  /** The last parts, for a job that gives parts. */
  readonly parts: Part[];
  readonly result?: Document | Identity;
  readonly failure?: Failure;
  /** Whether the child should not be given another file. */
  readonly isSpent: boolean;
}

export type FromChild =
  | Outcome
  | { readonly kind: 'ready' }
  | { readonly kind: 'need-chunk' }
  | { readonly kind: 'parts'; readonly parts: Part[] };

/** What V8, and our watchdog after it, write to stderr as they end a process for its memory. */
export const OUT_OF_MEMORY = 'out of memory';

export function toFailure(error: unknown): Failure {
  if (error instanceof ExtractError) {
    return { code: error.code, message: error.message, mime: error.mime };
  }
  return { code: 'crashed', message: `The parsing process failed: ${error}`, mime: null };
}

export function fromFailure({ code, message, mime }: Failure): ExtractError {
  return Object.assign(new ExtractError(code, message), { mime });
}
