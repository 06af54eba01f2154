export {
  type CrawlOptions,
  type CrawlSummary,
  checkCrawl,
  crawlInto,
  fetchUrls,
} from './crawl-into.js';
export { type Destination, isLost, resolveUrls } from './destinations.js';
export type { QueueOptions } from './earlier-work.js';
export {
  type CrawlJob,
  type CrawlJobOptions,
  type CrawlReport,
  endCrawlJob,
  getCrawlJob,
  listCrawlJobs,
  openCrawlJob,
  reopenCrawlJob,
  reportOnCrawl,
  runCrawlJob,
  type Wait,
} from './jobs.js';
export {
  adviceOnShells,
  type CrawledPage,
  isUnrenderedShell,
  type OpenCrawl,
  type OpenCrawlOptions,
  openCrawl,
} from './open-crawl.js';
export { assertSignedIn, countOutcomes, type OutcomeCounts, type Standing } from './outcomes.js';
export {
  type CrawlPlan,
  type Credentials,
  type PlanSettings,
  planCrawl,
  readPlan,
  requireSecrets,
  sharePlan,
} from './plan.js';
export {
  type Status,
  status,
  type UnstoredOptions,
  type UnstoredUrl,
  unstoredUrls,
} from './status.js';
