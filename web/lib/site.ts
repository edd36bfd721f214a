import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SiteInfo } from '../../shared/site.ts';
import { get } from './api.ts';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => get<SiteInfo>('/api/site'),
  staleTime: Infinity,
});

export function useSite(): UseQueryResult<SiteInfo> {
  return useQuery(siteQuery);
}

/** False until the site has said, so that a live one never shows what is only for trying it out. */
export function useIsTestSite(): boolean {
  return useSite().data?.is_live === false;
}
