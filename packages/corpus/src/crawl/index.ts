export { type CrawlOptions, type CrawlSummary, crawlInto, fetchUrls } from './crawl-into.js';
export type { Destination } from './destinations.js';
export {
  type Status,
  status,
  type UnstoredOptions,
  type UnstoredUrl,
  unstoredUrls,
} from './status.js';
