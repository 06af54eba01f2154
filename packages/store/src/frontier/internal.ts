export { readCrawlNote, writeCrawlNote } from './notes.js';
export {
  findUrls,
  readUrls,
  tallyUrls,
  type UrlFilter,
  type UrlRecord,
  type UrlTally,
} from './records.js';
