export { type Crawler, crawl, createCrawler, type Seeds } from './crawler.js';
export { CrawlError, type CrawlErrorCode } from './errors.js';
export { type FetchEachOptions, type Fetched, fetchEach } from './fetch-each.js';
export type {
  Completion,
  CrawlRequest,
  Discovery,
  Frontier,
  Lease,
  LeaseOptions,
  Retry,
} from './frontier/frontier.js';
export { MemoryFrontier } from './frontier/memory-frontier.js';
export { type Explanation, type Outcome, REASONS, type Reason } from './frontier/outcome.js';
export {
  type CrawlResponse,
  type Exchange,
  type Fetcher,
  type FetchRequest,
  type FetchResponse,
  fileNameOf,
} from './http/fetcher.js';
export { createHttpFetcher, type HttpOptions } from './http/http-fetcher.js';
export { isPrivateAddress } from './http/private-addresses.js';
export { readSession, type SavedCookie, type Session, sessionFor } from './http/session.js';
export { type OpenedUrl, type OpenUrlOptions, openUrl } from './open-url.js';
export type { CrawlerOptions, CrawlSettings, RunOptions } from './options.js';
export type { Priority } from './priority.js';
export type { FoundLink, Page, Reader, Reading } from './reading/reader.js';
export type {
  Gateway,
  PageRequest,
  Rendered,
  Renderer,
  Socket,
  SocketListener,
} from './rendering/renderer.js';
export { isAllowed, parseRobots, type RobotsRules } from './robots/robots-txt.js';
export { identify, publicHeaders, withoutPassword } from './seeds.js';
export type { CrawlResult } from './visit/step.js';
