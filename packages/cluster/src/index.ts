export type { ClusterOptions, WorkerOptions } from './cluster.js';
export {
  crawlDistributed,
  type DistributedOptions,
  type DistributedSummary,
} from './crawl-distributed.js';
export { ClusterError, type ClusterErrorCode } from './errors.js';

export type { WorkerStatus } from './queue/job-queue.js';
export { type ClusterStatus, type CrawlStatus, clusterStatus } from './status.js';
export { runWorker, type WorkerSummary } from './worker.js';
