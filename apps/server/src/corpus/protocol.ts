import type { Progress } from '@weblode/corpus';
import type { PoolOptions } from '@weblode/extractors';
import type { Operation } from './operations.js';

export interface ChildSettings {
  readonly database: string;
  readonly pool: PoolOptions;
}

export interface Call {
  readonly kind: 'call';
  readonly operation: Operation;
  readonly input: object;
  /** Whether to make the database if there is none. Otherwise it is taken to be empty. */
  readonly create: boolean;
  /** Sent on the channel, since a URL's password would be on show among the arguments. */
  readonly settings: ChildSettings;
}

export type ToChild = Call | { readonly kind: 'abort' };

export type FromChild =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'result'; readonly result: unknown }
  /** An error's own fields would not survive the trip. */
  | {
      readonly kind: 'failure';
      readonly error: { message: string; code?: string; stack?: string };
    };
