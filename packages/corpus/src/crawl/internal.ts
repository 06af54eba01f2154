export { readUrlList } from '../tables/index.js';
export { checkCrawl } from './crawl-into.js';
export { isLost, resolveUrls } from './destinations.js';
export type { QueueOptions } from './earlier-work.js';
export {
  type CrawlJob,
  type CrawlJobOptions,
  endCrawlJob,
  getCrawlJob,
  listCrawlJobs,
  openCrawlJob,
  runCrawlJob,
} from './jobs.js';
export { type OpenCrawl, type OpenCrawlOptions, openCrawl } from './open-crawl.js';
export { type CrawlPlan, type PlanSettings, planCrawl } from './plan.js';
export { readPlan, sharePlan } from './shared-plan.js';
