import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Span } from '../text/marks.js';
import { SELF_RENEWING } from './cache.js';
import { request } from './request.js';

/** In characters, and so within the server's limit on a request. */
const PIECE = 1_000_000;
const MOST_MARKS = 10_000;

/** Where a query matches in a text. The server says, so that the marks are what Search matched. */
export function useMatches(
  query: string,
  text: string,
  language: string | null,
): UseQueryResult<Span[]> {
  return useQuery({
    queryKey: ['matches', query, language, text.length, text.slice(0, 1000)],
    async queryFn({ signal }): Promise<Span[]> {
      let spans: Span[] = [];
      for (let from = 0; from < text.length && spans.length < MOST_MARKS; ) {
        const whole = text.slice(from, from + PIECE);
        const piece =
          from + PIECE < text.length ? whole.slice(0, whole.lastIndexOf('\n') + 1 || PIECE) : whole;
        const body = { query, text: piece, language: language ?? undefined };
        const { highlights } = await request<{ highlights: Span[] }>('matches', { body, signal });
        spans = spans.concat(
          highlights.map(({ start, end }) => ({ start: from + start, end: from + end })),
        );
        from += piece.length;
      }
      return spans;
    },
    enabled: query !== '',
    gcTime: 0,
    refetchOnWindowFocus: false,
    meta: SELF_RENEWING,
  });
}
