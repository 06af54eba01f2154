export {
  beginRun,
  endRun,
  identityOf,
  readCrawlNote,
  readJob,
  readJobs,
  readRuns,
  type StoredJob,
  type StoredRun,
  writeCrawlNote,
  writeJob,
} from './records.js';
export {
  closedHosts,
  findUrls,
  nextUrl,
  readUrls,
  tallyChanges,
  tallyUrls,
  type UrlFilter,
  type UrlRecord,
  type UrlTally,
} from './urls.js';
