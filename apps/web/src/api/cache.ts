import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasCode } from './request.js';

const KEPT_MS = 30 * 60_000;

/** What the server has answered. */
export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // The server is often on this machine, which the browser reaches while it is "offline".
    queries: { retry: false, gcTime: KEPT_MS, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** The `meta` of a costly query that knows by itself when it is out of date. */
export const SELF_RENEWING = { isSelfRenewing: true };

/** Call it after a change to the corpus, which can alter any answer. */
export function refreshAll(): Promise<void> {
  return cache.invalidateQueries({ predicate: ({ meta }) => !meta?.isSelfRenewing });
}

/** A session ends when the server restarts. */
function noticeSignOut(error: Error): void {
  if (hasCode(error, 'unauthorized')) void cache.invalidateQueries({ queryKey: ['session'] });
}
