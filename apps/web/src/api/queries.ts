import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { useEffect, useState } from 'react';
import type { Parameters } from '../navigation/address.js';
import { refreshAll, SELF_RENEWING } from './cache.js';
import { ApiError, request, send, UNREACHABLE } from './request.js';
import type { CorpusVersion, ErrorBody, Progress, Session, Status } from './types.js';

const POLL_MS = 5000;

type Options<Answer> = Pick<
  UseQueryOptions<Answer>,
  'refetchInterval' | 'placeholderData' | 'enabled' | 'staleTime' | 'meta'
>;

/** The answer of a GET route. */
export function useResource<Answer>(
  path: string,
  query: Parameters = {},
  options: Options<Answer> = {},
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => request<Answer>(path, { query, signal }),
    ...options,
  });
}

export const useSession = (): UseQueryResult<Session> => useResource('session');

export const useStatus = (): UseQueryResult<Status> => useResource('status');

/** The answer of a route of long work, kept until the corpus changes. Leaving the view stops the work. */
export function useAnalysis<Answer>(
  path: string,
  body: object,
): { query: UseQueryResult<Answer>; progress: Progress | null } {
  const [progress, setProgress] = useState<Progress | null>(null);
  const corpus = useResource<CorpusVersion>('documents/version');
  const query = useQuery({
    queryKey: [path, body, corpus.data?.version],
    enabled: !corpus.isFetching,
    queryFn({ signal }): Promise<Answer> {
      setProgress(null);
      return analyse(path, body, setProgress, signal);
    },
    staleTime: Infinity,
    meta: SELF_RENEWING,
    refetchOnWindowFocus: false,
  });
  return { query, progress };
}

/** EventSource cannot POST, so the events are read from the body. */
export async function analyse<Answer>(
  path: string,
  body: object,
  onProgress: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Answer> {
  const response = await send(path, { body, signal, headers: { accept: 'text/event-stream' } });
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events?.read().catch(() => null);
    if (!next?.value) throw new ApiError(UNREACHABLE);
    const { event, data } = next.value;
    if (event === 'result') return JSON.parse(data);
    if (event === 'failure') throw new ApiError((JSON.parse(data) as ErrorBody).error);
    if (event === 'progress') onProgress(JSON.parse(data));
  }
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
      const { version } = await request<CorpusVersion>('documents/version');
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
