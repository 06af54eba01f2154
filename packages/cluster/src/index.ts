export type { ClusterOptions } from './cluster.js';
export {
  crawlDistributed,
  type DistributedOptions,
  type DistributedSummary,
} from './crawl-distributed.js';
export { ClusterError, type ClusterErrorCode } from './errors.js';
export type { WorkerOptions } from './options.js';
export type { WorkerStatus } from './queue/job-queue.js';
export { type ClusterStatus, type CrawlStatus, clusterStatus } from './status.js';
export { runWorker, type WorkerSummary } from './worker.js';
