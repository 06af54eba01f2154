export type { ClusterOptions, WorkerOptions } from './cluster.js';
export type { DistributedOptions, DistributedSummary } from './crawl-distributed.js';
export { crawlDistributed } from './crawl-distributed.js';
export { ClusterError, type ClusterErrorCode } from './errors.js';

export type { WorkerStatus } from './queue/job-queue.js';
export { type ClusterStatus, type CrawlStatus, clusterStatus } from './status.js';
export { runWorker, type WorkerSummary } from './worker.js';
