import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { SECOND_MS } from '../../shared/time.ts';
import { get } from '../lib/api.ts';
import { OWN } from '../lib/query-client.ts';

/** An operator's notices refresh it at once. What other people do between them is found by asking. */
export function useConsole<Reply>(path: string): UseQueryResult<Reply> {
  return useQuery({
    queryKey: [path],
    queryFn: () => get<Reply>(path),
    meta: OWN,
    refetchInterval: 15 * SECOND_MS,
  });
}
