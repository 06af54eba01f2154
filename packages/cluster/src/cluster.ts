import { type Corpus, openCorpus } from '@weblode/corpus';
import { identityOf } from '@weblode/store/crawls';
import { ClusterError } from './errors.js';
import { postgresBackend, redisBackend, redisLocation } from './queue/backend.js';
import { JobQueue } from './queue/job-queue.js';

export interface ClusterOptions {
  /** A `redis://` or `valkey://` URL, to keep the jobs there. Default: in the database itself. */
  readonly queue?: string;
}

/** One process's connections to what the cluster shares. */
export interface Cluster<Queue = JobQueue> extends AsyncDisposable {
  readonly corpus: Corpus;
  readonly queue: Queue;
}

/** Makes the corpus and the queue if they are missing, since a worker may be the first to arrive. */
export function joinCluster(database: string, options: ClusterOptions): Promise<Cluster> {
  return connect(database, options, true) as Promise<Cluster>;
}

/** Without `create` it writes nothing, and the queue is null if no process has ever joined. */
export async function connect(
  database: string,
  options: ClusterOptions,
  create: boolean,
): Promise<Cluster<JobQueue | null>> {
  if (!/^postgres(?:ql)?:/i.test(database)) {
    throw new ClusterError(
      'invalid-option',
      'A distributed crawl needs a postgres:// database, since machines cannot share a SQLite file. `weblode copy` moves a corpus there.',
    );
  }
  const { queue: redis } = options;
  // A mistyped URL should not leave an empty corpus behind.
  if (redis !== undefined) redisLocation(redis);
  const corpus = await openCorpus(database, { create });
  try {
    const backend =
      redis === undefined
        ? postgresBackend(database, corpus.location, create)
        : redisBackend(redis, await identityOf(corpus.store));
    const queue = await JobQueue.open(backend, { readOnly: !create });
    const close = async (): Promise<void> => {
      await Promise.all([queue?.[Symbol.asyncDispose](), corpus.close()]);
    };
    return { corpus, queue, [Symbol.asyncDispose]: close };
  } catch (error) {
    await corpus.close();
    throw error;
  }
}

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
