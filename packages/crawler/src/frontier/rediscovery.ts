import type { Discovery, UrlState } from './frontier.js';
import { LINK_REASONS, type Reason } from './outcome.js';

/** What a frontier must look up about a URL that is found again. */
export interface KnownUrl {
  readonly state: UrlState;
  readonly reason: Reason | null;
  readonly depth: number;
  readonly priority: number;
}

/**
 * The request that should wait in place of a known URL, or null to leave the URL as it is. Without
 * this, what is crawled would depend on which of a page's links happened to be met first.
 */
export function effectOf(found: Discovery, known: KnownUrl): Discovery | null {
  if (found.skip) return null;
  if (known.state === 'redirected') return found.again ? found : null;
  if (known.state === 'skipped') {
    return known.reason !== null && LINK_REASONS.includes(known.reason) ? found : null;
  }
  if (known.state !== 'waiting') return null;
  if (found.depth >= known.depth && found.priority <= known.priority) return null;
  return {
    ...found,
    depth: Math.min(found.depth, known.depth),
    priority: Math.max(found.priority, known.priority),
  };
}

/** One discovery for each key, as if they had been added in turn. */
export function mergeDiscoveries(discoveries: readonly Discovery[]): Map<string, Discovery> {
  const merged = new Map<string, Discovery>();
  for (const found of discoveries) {
    const first = merged.get(found.key);
    merged.set(found.key, first ? (effectOf(found, asKnown(first)) ?? first) : found);
  }
  return merged;
}

function asKnown({ skip, depth, priority }: Discovery): KnownUrl {
  return { state: skip ? 'skipped' : 'waiting', reason: skip?.reason ?? null, depth, priority };
}
