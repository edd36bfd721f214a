import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { get } from './api.ts';
import { OWN, queryClient } from './query-client.ts';
import { sessionQuery } from './session.ts';

type Paged = { next?: string | null };
type Filter = Record<string, string>;

function getPage<Page>(path: string, filter: Filter, before: string): Promise<Page> {
  const query = new URLSearchParams(before ? { ...filter, before } : filter).toString();
  return get(query ? `${path}?${query}` : path);
}

/** A list that the API gives a page at a time, newest first. Keyed by its path, as views are. */
export function usePages<Page extends Paged>(path: string): UseInfiniteQueryResult<Page[]> {
  return useInfiniteQuery({
    queryKey: [path],
    queryFn: ({ pageParam }) => getPage<Page>(path, {}, pageParam),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages,
  });
}

/** The same for a list of the visitor's own, which the shell keeps current. With no session it has no pages. */
export function useOwnPages<Page extends object & Paged>(
  path: string,
  filter: Filter = {},
): UseInfiniteQueryResult<Page[]> {
  return useInfiniteQuery({
    queryKey: [path, filter],
    queryFn: async ({ pageParam }): Promise<Page[]> =>
      (await queryClient.ensureQueryData(sessionQuery)) ? [await getPage<Page>(path, filter, pageParam)] : [],
    initialPageParam: '',
    getNextPageParam: ([page]) => page?.next,
    select: ({ pages }) => pages.flat(),
    meta: OWN,
  });
}
