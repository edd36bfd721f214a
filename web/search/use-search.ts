// A search is its page's query string, so Back, reload and a shared link all keep it.
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import type { Search, SearchQuery } from '../../shared/search/schemas.ts';
import { get } from '../lib/api.ts';

export type Asked = Partial<Record<keyof SearchQuery, string>>;

const NAMES = [
  'q',
  'budget',
  'quantity',
  'max_delivery_days',
  'kind',
  'min_price',
  'max_price',
  'category',
  'brand',
  'sort',
  'page',
] as const;

export interface LiveSearch {
  asked: Asked;
  query: UseQueryResult<Search>;
  /** Goes to the first page of the search with these changes. An empty text takes one away. */
  change: (changes: Asked) => void;
  /** Goes to another search altogether. */
  start: (asked: Asked) => void;
}

export function queryString(asked: Record<string, string | undefined>): string {
  return new URLSearchParams(
    Object.entries(asked).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
}

/** What a sentence carries to the page on which its goods are ordered. */
export function limitsIn({ budget, quantity, max_delivery_days }: Search['read']): Asked {
  return {
    quantity: quantity?.toString(),
    budget: budget ?? undefined,
    max_delivery_days: max_delivery_days?.toString(),
  };
}

export function useSearch(shopId?: string): LiveSearch {
  const [params, setParams] = useSearchParams();
  const asked: Asked = Object.fromEntries(
    NAMES.flatMap((name) => (params.get(name) ? [[name, params.get(name) ?? '']] : [])),
  );
  const wanted = queryString({ ...asked, shop_id: shopId });
  const query = useQuery({
    queryKey: ['/api/search', wanted],
    queryFn: () => get<Search>(`/api/search?${wanted}`),
    placeholderData: keepPreviousData,
  });
  const start = (next: Asked): void => setParams(queryString(next), { preventScrollReset: true });
  return { asked, query, start, change: (changes) => start({ ...asked, page: '', ...changes }) };
}
