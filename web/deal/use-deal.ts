import { MutationObserver, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { DealCard, DealList, DealView } from '../../shared/deal/schemas.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { post } from '../lib/api.ts';
import { queryClient, refresh, retryIfTemporary } from '../lib/query-client.ts';
import { useLiveView } from '../lib/use-live-view.ts';
import { useOwnPages } from '../lib/use-pages.ts';

export interface DealProps {
  deal: DealView;
}

export function useDeal(id: string): UseQueryResult<DealView> {
  const query = useLiveView<DealView>('deals', id, ({ seq }) => seq);
  const { data, refetch } = query;
  const dueAt = data?.next_step?.due_at;
  // A deadline that passes changes the next step, even while an outage holds back the event that says so.
  useEffect(() => {
    const leftMs = dueAt ? Date.parse(dueAt) + SECOND_MS - Date.now() : 0;
    if (leftMs <= 0 || leftMs > DAY_MS) return undefined;
    const timer = setTimeout(() => void refetch(), leftMs);
    return () => clearTimeout(timer);
  }, [dueAt, refetch]);
  return query;
}

export function useDeals(filter: Record<string, string>): UseInfiniteQueryResult<DealList[]> {
  return useOwnPages<DealList>('/api/deals', filter);
}

export function needsReader({ next_step, role }: DealCard): boolean {
  return next_step?.actor === role;
}

export function dealPath({ deal_id }: DealCard): string {
  return `/api/deals/${deal_id}`;
}

/** The negotiation or conversation that the deal came from, where its payment and hand-over are taken. */
export function doorPath({ negotiation_id, conversation_id }: DealCard): string {
  return negotiation_id ? `/api/negotiations/${negotiation_id}` : `/api/conversations/${conversation_id}`;
}

/** Posts a step and shows where that left the deal, whatever the answer: after a 503 it may be stored all the same. */
export function postStep<Reply>(deal: DealCard, path: string, body?: object): Promise<Reply> {
  return post<Reply>(path, body).finally(() => refresh(dealPath(deal)));
}

/** `postStep`, tried a few times. */
export function takeStep<Reply>(deal: DealCard, path: string, body?: object): Promise<Reply> {
  const mutationFn = (): Promise<Reply> => postStep(deal, path, body);
  return new MutationObserver(queryClient, { mutationFn, retry: retryIfTemporary }).mutate();
}
