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
  endCrawlJob,
  getCrawlJob,
  listCrawlJobs,
  openCrawlJob,
  reopenCrawlJob,
  runCrawlJob,
} from './jobs.js';
export { type OpenCrawl, type OpenCrawlOptions, openCrawl } from './open-crawl.js';
export { assertSignedIn, countOutcomes, type OutcomeCounts } from './outcomes.js';
export { adviceOnShells, type CrawledPage, isUnrenderedShell } from './pages.js';
export {
  type CrawlPlan,
  type Credentials,
  type PlanSettings,
  planCrawl,
  readPlan,
  requireSecrets,
  sharePlan,
} from './plan.js';
export { type CrawlReport, reportOnCrawl, type Wait } from './report.js';
export {
  type Status,
  status,
  type UnstoredOptions,
  type UnstoredUrl,
  unstoredUrls,
} from './status.js';
