export { readCrawlNote, writeCrawlNote } from './notes.js';
export {
  findUrls,
  readUrls,
  tallyUrls,
  type UrlFilter,
  type UrlRecord,
  type UrlTally,
} from './records.js';
export type { Reopening, Wanted } from './reopen.js';
export type { CommitPages, Completed } from './settle.js';
export { type FrontierOptions, openFrontier, type SqlFrontier } from './sql-frontier.js';
