import type { ClusterOptions } from './cluster.js';
import { ClusterError } from './errors.js';

export interface WorkerOptions extends ClusterOptions {
  /** How many hosts to fetch from at once. Default 16. */
  readonly concurrency?: number;
  /** How long this worker keeps its jobs and URLs if it dies or freezes. Default 15,000 ms. */
  readonly lockDuration?: number;
  /** An abort hands back the work under way, and ends the worker without an error. */
  readonly signal?: AbortSignal;
  /** Called once the worker is connected. `location` has no password. */
  readonly onJoin?: (worker: { name: string; location: string }) => void;
  /** Hears of a server that is away, at most twice a minute. */
  readonly onWarning?: (message: string) => void;
}

/** @throws {ClusterError} `invalid-option` */
export function checkWorkerOptions({ concurrency, lockDuration }: WorkerOptions): void {
  checkRange('concurrency', concurrency, 1, 10_000);
  checkRange('lockDuration', lockDuration, 1000, 2 ** 31 - 1);
}

export function checkRange(
  name: string,
  value: number | undefined,
  least: number,
  most: number,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new ClusterError(
    'invalid-option',
    `${name} must be a whole number from ${least} to ${most}, and is ${value}.`,
  );
}
