import type { CrawlRequest } from '../frontier/frontier.js';
import { keyOf } from '../policies/url-key.js';
import type { Discoverer } from './discoverer.js';
import { ended, type Finish } from './step.js';

const MOST_HOPS = 10;
/** A site may send a visitor round once, to set a cookie. */
const MOST_VISITS = 2;

/** Each hop goes through the frontier, so that robots.txt, scope and pacing apply to it too. */
export function redirected(
  discoverer: Discoverer,
  request: CrawlRequest,
  target: URL,
  reason: 'redirect' | 'meta-refresh',
): Finish<never> {
  const chain = [...(request.trail.redirects ?? []), request.key];
  const targetKey = keyOf(target);
  const visits = chain.filter((key) => key === targetKey).length;
  if (visits >= MOST_VISITS || chain.length > MOST_HOPS) {
    return ended('failed', { reason: 'redirect-loop', detail: target.href });
  }
  const leads = discoverer.redirect(request, target);
  return { outcome: 'redirected', reason, detail: target.href, leads };
}
