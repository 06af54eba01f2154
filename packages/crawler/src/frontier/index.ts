export type {
  Completion,
  CrawlRequest,
  Discovery,
  Frontier,
  KnownUrl,
  Lease,
  LeaseOptions,
  LinkContext,
  Offer,
  Retry,
  Standing,
  Trail,
  UrlState,
  Version,
} from './frontier.js';
export { effectOf, LAST, mergeDiscoveries } from './frontier.js';
export { MemoryFrontier } from './memory-frontier.js';
export type { Explanation, Outcome, Reason } from './outcome.js';
export { LINK_REASONS, PASSING_REASONS, REASONS } from './outcome.js';
export type { HostReport, Pace } from './pacing.js';
export { afterLapse, afterLease, afterReturn, NEVER, NEW_HOST, readyAt } from './pacing.js';
