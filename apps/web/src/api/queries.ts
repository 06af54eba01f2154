import {
  MutationCache,
  QueryCache,
  QueryClient,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import {
  type Answers,
  analyse,
  hasCode,
  type Input,
  type Progress,
  type Route,
  request,
  type Status,
} from './request.js';

const POLL_MS = 5000;
const KEPT_MS = 30 * 60_000;

/** What the server has answered, by route. */
export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // The server is often on this machine, which the browser reaches while it is "offline".
    queries: { retry: false, gcTime: KEPT_MS, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** For a costly query that knows by itself when it is out of date. */
export const SELF_RENEWING = { meta: { isSelfRenewing: true } };

/** Call it after a change to the corpus, which can alter any answer. */
export function refreshAll(): Promise<void> {
  return cache.invalidateQueries({ predicate: ({ meta }) => !meta?.isSelfRenewing });
}

/** A session ends when the server restarts. */
function noticeSignOut(error: Error): void {
  if (hasCode(error, 'unauthorized')) void cache.invalidateQueries({ queryKey: ['GET /session'] });
}

export function useAnswer<At extends Route>(
  at: At,
  input: Input<At>,
  options?: Partial<UseQueryOptions<Answers[At]>>,
): UseQueryResult<Answers[At]> {
  return useQuery({
    queryKey: [at, input] as QueryKey,
    queryFn: ({ signal }) => request(at, input, { signal }),
    ...options,
  });
}

export const useStatus = (): UseQueryResult<Status> => useAnswer('GET /status', {});

/** The answer of a route of long work, kept until the corpus changes. Leaving the view stops the work. */
export function useAnalysis<At extends Route>(
  at: At,
  input: Input<At>,
): { query: UseQueryResult<Answers[At]>; progress: Progress | null } {
  const [progress, setProgress] = useState<Progress | null>(null);
  const corpus = useAnswer('GET /documents/version', {});
  const query = useQuery({
    queryKey: [at, input, corpus.data?.version],
    enabled: !corpus.isFetching,
    queryFn({ signal }): Promise<Answers[At]> {
      setProgress(null);
      return analyse(at, input, setProgress, signal);
    },
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    ...SELF_RENEWING,
  });
  return { query, progress };
}

/** Work that a control starts. `run` does nothing while an earlier run is under way. */
export function useAction<Given = void>(
  mutationFn: (given: Given) => Promise<unknown>,
): { run(given: Given): void; isPending: boolean; error: Error | null } {
  const { mutate, isPending, error } = useMutation({ mutationFn });
  return { run: (given) => isPending || mutate(given), isPending, error };
}

/**
 * Brings the view up to date when a crawl or another program has changed the corpus. It waits for
 * the changes to pause, or an analysis would start again and again.
 */
export function useCorpusWatch(): void {
  useEffect(() => {
    let shown: string | undefined;
    let latest: string | undefined;
    async function look(): Promise<void> {
      const { version } = await request('GET /documents/version', {});
      shown ??= version;
      if (version === latest && version !== shown) {
        shown = version;
        void refreshAll();
      }
      latest = version;
    }
    // Each view reports for itself that the server is down.
    const poll = (): void => void (document.hidden || look().catch((): void => {}));
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);
}
