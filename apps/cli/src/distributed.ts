import type { ClusterStatus, DistributedOptions, DistributedSummary } from '@weblode/cluster';
import { type distributedOptions, queueOf } from './cluster-options.js';
import type { OptionValues } from './command.js';
import type { Context } from './context.js';
import { codeOf, describe, UsageError } from './failure.js';

type ClusterFlags = OptionValues<typeof distributedOptions>;

export async function crawlWithWorkers(
  seeds: readonly string[],
  options: DistributedOptions & { warc?: string },
  context: Context,
): Promise<DistributedSummary> {
  if (options.warc !== undefined) {
    throw new UsageError('--warc cannot go with --distributed: the responses reach many machines.');
  }
  const { crawlDistributed } = await import('@weblode/cluster');
  return crawlDistributed(context.database, seeds, {
    ...options,
    ...context.task,
    queue: queueOf(options),
    onWarning: (message) => context.warn(message),
  });
}

export function refuseClusterFlags({ watchOnly, queue, lockDuration }: ClusterFlags): void {
  if (!watchOnly && queue === undefined && lockDuration === undefined) return;
  throw new UsageError('--watch-only, --queue and --lock-duration need --distributed.');
}

/** SQLite has no workers, and its users never load the libraries that would look for them. */
export async function workersOf(
  flags: { queue?: string },
  context: Context,
): Promise<ClusterStatus> {
  const none = { workers: [], crawls: [] };
  if (!/^postgres(?:ql)?:/i.test(context.database)) return none;
  const { clusterStatus } = await import('@weblode/cluster');
  return clusterStatus(context.database, { queue: queueOf(flags) }).catch((error) => {
    if (codeOf(error) !== 'unreachable-queue') throw error;
    context.warn(describe(error));
    return none;
  });
}
