import type { Standing } from '@weblode/corpus/crawl';
import { readRuns } from '@weblode/store/crawls';
import { type ClusterOptions, connect } from './cluster.js';
import type { WorkerStatus } from './queue/job-queue.js';
import { type Run, rateOf, standingOf } from './run.js';

/** A crawl that is open to workers. The counts are since it was last started. */
export interface CrawlStatus extends Standing {
  /** Its first seed. */
  seed: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  pagesPerSecond: number;
  /** The Redis or Valkey server that it was started with, without any password. */
  queue: string | null;
}

export interface ClusterStatus {
  /** Those connected to the queue, busy or not. */
  workers: WorkerStatus[];
  crawls: CrawlStatus[];
}

/** Who is working on a PostgreSQL database, and how far its distributed crawls have come. */
export async function clusterStatus(
  database: string,
  options: ClusterOptions = {},
): Promise<ClusterStatus> {
  await using cluster = await connect(database, options, false);
  const { store } = cluster.corpus;
  const crawls: CrawlStatus[] = [];
  for (const run of await readRuns<Run>(store)) {
    const { seed, startedAt, queue } = run;
    const standing = await standingOf(store, run);
    crawls.push({ seed, startedAt, queue, pagesPerSecond: rateOf(run, standing), ...standing });
  }
  return { workers: (await cluster.queue?.workers()) ?? [], crawls };
}
