import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { useState } from 'react';
import { SELF_RENEWING } from './cache.js';
import { ApiError, send, UNREACHABLE } from './request.js';
import type { CorpusVersion, ErrorBody, Progress } from './types.js';
import { useResource } from './use-resource.js';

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
