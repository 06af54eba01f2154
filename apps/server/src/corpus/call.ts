import type { Progress } from '@weblode/corpus';
import { JOBS, type Job, type JobContext } from '@weblode/corpus/jobs';
import type { PoolOptions } from '@weblode/extractors';
import { STEPS } from './steps.js';

export interface ChildSettings {
  readonly database: string;
  readonly pool: PoolOptions;
}

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly input: object;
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

interface Runnable extends Pick<Job, 'work' | 'page'> {
  run(input: object, context: JobContext): Promise<unknown>;
}

/** The jobs and the server's own steps, which both of its ends know by name. */
export const RUNNABLE: Record<string, Runnable> = {
  ...Object.fromEntries(JOBS.map((job) => [job.name, job])),
  ...STEPS,
};
