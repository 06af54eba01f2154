export {
  type Completion,
  type CrawlRequest,
  type Discovery,
  effectOf,
  type Frontier,
  type KnownUrl,
  LAST,
  type Lease,
  type LeaseOptions,
  type LinkContext,
  mergeDiscoveries,
  type Offer,
  type Retry,
  type Standing,
  type Trail,
  type UrlState,
  type Version,
} from './frontier.js';
export { MemoryFrontier } from './memory-frontier.js';
export {
  type Explanation,
  LINK_REASONS,
  type Outcome,
  PASSING_REASONS,
  REASONS,
  type Reason,
} from './outcome.js';
export {
  afterLapse,
  afterLease,
  afterReturn,
  type HostReport,
  NEVER,
  NEW_HOST,
  type Pace,
  readyAt,
} from './pacing.js';
