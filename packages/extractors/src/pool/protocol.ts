import type { ExtractErrorCode } from '@weblode/extract-core';
import type { StreamOptions } from '../extract.js';

/**
 * Names a function for a child to call with an input and options, to which the pool's plugins are
 * added. It returns a promise, or is an async generator. What it gives must survive `structuredClone`.
 */
export interface Task {
  /** The `file:` URL of its module. */
  readonly module: string;
  readonly name: string;
}

export interface CallOptions extends Omit<StreamOptions, 'parsers' | 'detectors'> {
  /**
   * Says that the file is one of many, and that their rate counts for more than its own delay.
   * Small ones are then sent to a child ahead of their turn, so that it never waits for the next.
   */
  readonly bulk?: boolean;
  /**
   * With `bulk`, says that the file should take only milliseconds, as a page or a record does.
   * Such files go to a child and come back many to a message, and may be read twice if it dies.
   */
  readonly brief?: boolean;
  /** With `bulk`, roughly how many bytes are still to be read, if that is known. */
  readonly sizeToCome?: number;
}

/** Given to a child as its argument. */
export interface ChildSettings {
  readonly maxMemory: number;
  readonly plugins: readonly string[];
}

export interface Job {
  readonly kind: 'job';
  readonly id: number;
  /** A bare name is that of one of the pool's own tasks. */
  readonly task: Task | 'extract' | 'detect' | 'extractParts' | 'extractText';
  /** A path, the file's bytes, or null for a stream that the child asks for chunk by chunk. */
  readonly input: string | Uint8Array | null;
  readonly options: object;
  /** Its outcome may wait for that of the next job, if that is brief too. */
  isBrief: boolean;
}

/** These cross in lists, as do those from a child. */
export type ToChild =
  | Job
  /** Takes back a job, unless it has begun. Either way the job gets an outcome. */
  | { readonly kind: 'cancel'; readonly id: number }
  /** The answer to `need-chunk`; null at the end of the stream. */
  | { readonly kind: 'chunk'; readonly chunk: Uint8Array | null }
  /** The answer to `piece`. */
  | { readonly kind: 'more' };

export interface Outcome {
  readonly kind: 'outcome';
  readonly result?: unknown;
  readonly failure?: { code: ExtractErrorCode; message: string; mime: string | null };
  /** Whether the child has stopped taking jobs, and should be replaced. */
  readonly isSpent?: boolean;
}

/** All but `ready` are about the oldest job that has had no outcome. */
export type FromChild =
  | Outcome
  | { readonly kind: 'ready' }
  | { readonly kind: 'need-chunk' }
  | { readonly kind: 'piece'; readonly piece: unknown };

/** What V8, and our watchdog after it, write to stderr as they end a process for its memory. */
export const OUT_OF_MEMORY = 'out of memory';

export const DEFAULT_MAX_MEMORY: number = 2 * 2 ** 30;
