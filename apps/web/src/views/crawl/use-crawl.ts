import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { cache, refreshAll } from '../../api/cache.js';
import { useResource } from '../../api/queries.js';
import { apiUrl, request } from '../../api/request.js';
import type { Crawl, CrawlReport } from '../../api/types.js';
import { useAddress } from '../../navigation/use-address.js';

const POLL_MS = 2000;

export type Step = [path: string, body: object];

export function pathOfCrawl(id: string): string {
  return `crawls/${encodeURIComponent(id)}`;
}

/** A crawl, kept up to date while it runs. */
export function useCrawl(id: string): UseQueryResult<Crawl> {
  const path = pathOfCrawl(id);
  const query = useResource<Crawl>(path);
  const isRunning = query.data?.state === 'running';

  useEffect(() => {
    if (!isRunning) return undefined;
    // It reconnects by itself, so the watch outlives a restart of the server, as the crawl does.
    const events = new EventSource(apiUrl(`${path}/events`));
    events.addEventListener('progress', ({ data }) => {
      cache.setQueriesData({ queryKey: [path] }, JSON.parse(data));
    });
    events.addEventListener('end', refreshAll);
    return () => events.close();
  }, [path, isRunning]);

  return query;
}

export function useCrawlReport({ id, startedAt, endedAt }: Crawl): UseQueryResult<CrawlReport> {
  const path = `${pathOfCrawl(id)}/report`;
  return useQuery({
    // An ending must not be judged by a report from before it.
    queryKey: [path, startedAt, endedAt],
    queryFn: ({ signal }) => request<CrawlReport>(path, { signal }),
    refetchInterval: endedAt === null && POLL_MS,
    gcTime: 0,
  });
}

/** Starts, stops or resumes a crawl, one request at a time, and then shows that crawl. */
export function useCrawlChange() {
  const { go } = useAddress();
  const change = useMutation({
    mutationFn: ([path, body]: Step) => request<Crawl>(path, { body }),
    async onSuccess({ id }, [path]): Promise<void> {
      await refreshAll();
      if (path === 'crawls') go({ id, page: undefined });
    },
  });
  return { ...change, send: (...step: Step) => change.isPending || change.mutate(step) };
}
