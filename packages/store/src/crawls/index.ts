export { readJob, readJobs, type StoredJob, writeJob } from './jobs.js';
export { readCrawlNote, writeCrawlNote } from './notes.js';
export { beginRun, endRun, identityOf, readRuns, type StoredRun } from './runs.js';
export {
  closedHosts,
  findUrls,
  readUrls,
  tallyChanges,
  tallyUrls,
  type UrlFilter,
  type UrlRecord,
  type UrlTally,
} from './urls.js';
