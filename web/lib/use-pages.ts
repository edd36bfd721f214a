import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { get } from './api.ts';

/** A list that the API gives a page at a time, newest first. Keyed by its path, as views are. */
export function usePages<Page extends { next: string | null }>(
  path: string,
  enabled = true,
): UseInfiniteQueryResult<Page[]> {
  return useInfiniteQuery({
    queryKey: [path],
    queryFn: ({ pageParam: before }) =>
      get<Page>(before ? `${path}?${new URLSearchParams({ before })}` : path),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages,
    enabled,
  });
}
