export type { CrawlOptions, CrawlSummary } from './crawl-into.js';
export { checkCrawl, crawlInto, fetchUrls } from './crawl-into.js';
export { type Destination, isLost, resolveUrls } from './destinations.js';
export type { QueueOptions } from './earlier-work.js';
export type { CrawlJob, CrawlJobOptions, CrawlReport, Wait } from './jobs.js';
export {
  endCrawlJob,
  getCrawlJob,
  listCrawlJobs,
  openCrawlJob,
  reopenCrawlJob,
  reportOnCrawl,
  runCrawlJob,
} from './jobs.js';
export type { CrawledPage, OpenCrawl, OpenCrawlOptions } from './open-crawl.js';
export { adviceOnShells, isUnrenderedShell, openCrawl } from './open-crawl.js';
export { assertSignedIn, countOutcomes, type OutcomeCounts, type Standing } from './outcomes.js';
export type { CrawlPlan, Credentials, PlanSettings } from './plan.js';
export { planCrawl, readPlan, requireSecrets, sharePlan } from './plan.js';
export type { Status, UnstoredOptions, UnstoredUrl } from './status.js';
export { status, unstoredUrls } from './status.js';
