import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Parameters } from '../navigation/address.js';
import { request } from './request.js';
import type { DocumentDetail, Session, Status } from './types.js';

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

export const useDocument = (id: string): UseQueryResult<DocumentDetail> =>
  useResource('document', { id });
