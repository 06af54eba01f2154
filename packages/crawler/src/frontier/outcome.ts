/** How a URL ended. `gone` is a page that was stored once and now answers 404 or 410. */
export type Outcome = 'stored' | 'unchanged' | 'redirected' | 'gone' | 'failed' | 'skipped';

/** Every reason that a URL can have for not being stored, in words for people. */
export const REASONS = {
  // Redirected
  redirect: 'redirects to another URL',
  'meta-refresh': 'forwards to another URL with a meta refresh or a script',
  canonical: 'a copy of its canonical URL',
  // Skipped
  'out-of-scope': 'outside the scope of the crawl',
  excluded: 'left out by an include or exclude pattern',
  'too-deep': 'more links from a seed than the depth allows',
  nofollow: 'linked only from pages that say nofollow',
  trap: 'part of a trap: a set of URLs with no end',
  sound: 'a sound file, recorded but not downloaded',
  'not-a-document': 'an image, video, script or program',
  robots: 'disallowed by robots.txt',
  noindex: 'the page says noindex',
  sitemap: 'a sitemap, read for its links',
  'private-address': 'on a private, loopback or link-local address, which needs --allow-private',
  'sign-out': 'would sign the crawl out',
  'sign-in': 'a sign-in page that a stored page led to',
  removed: 'its document was removed; name it as a seed to store it again',
  // Failed or gone
  'signed-out': 'no longer shown without signing in; what was stored is kept',
  placeholder: 'a check for robots, or an empty answer, in place of the page',
  'not-found': 'the server has no such page',
  'http-error': 'the server refused the request',
  'server-error': 'the server had an error',
  'rate-limited': 'the server kept asking us to slow down',
  timeout: 'cut short by the time limit',
  'too-large': 'cut short by the size limit',
  dns: 'the host name was not found',
  refused: 'nothing accepts connections at that address',
  connection: 'the connection failed or was cut short',
  tls: 'the secure connection could not be verified',
  'bad-response': 'the response was malformed',
  'host-down': 'not tried, because its host kept failing',
  'robots-unavailable': 'not tried, because robots.txt could not be fetched',
  'redirect-loop': 'a redirect loop, or too many redirects',
  'render-failed': 'hung or crashed in the browser',
  unreadable: 'fetched, but could not be read',
} as const;

export type Reason = keyof typeof REASONS;

/** A reason, and the particulars: a status line, a limit, or the URL redirected to. */
export interface Explanation {
  readonly reason: Reason;
  readonly detail?: string;
}

/** Reasons that depend on the link followed or on the settings. Another link can overturn them. */
export const LINK_REASONS: readonly Reason[] = [
  'out-of-scope',
  'excluded',
  'too-deep',
  'nofollow',
  'trap',
  'not-a-document',
  'private-address',
];

/** Failures that may pass, so that a later run should try again. */
export const PASSING_REASONS: readonly Reason[] = [
  'server-error',
  'rate-limited',
  'timeout',
  'dns',
  'refused',
  'connection',
  'tls',
  'host-down',
  'robots-unavailable',
  'signed-out',
  'placeholder',
];
