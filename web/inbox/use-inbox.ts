import {
  focusManager,
  useMutation,
  type UseInfiniteQueryResult,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import type { Inbox } from '../../shared/notice/schemas.ts';
import { post } from '../lib/api.ts';
import { refresh, retryIfTemporary } from '../lib/query-client.ts';
import { useOwnPages } from '../lib/use-pages.ts';

const INBOX_PATH = '/api/notices';

const watchFocus = (onChange: () => void): (() => void) => focusManager.subscribe(onChange);

type Seen = { notice_ids: string[] } | { deal_id: string };

export function useInbox(): UseInfiniteQueryResult<Inbox[]> {
  return useOwnPages<Inbox>(INBOX_PATH);
}

export function useMarkSeen(): UseMutationResult<unknown, Error, Seen> {
  return useMutation({
    mutationFn: (seen: Seen) => post(`${INBOX_PATH}/seen`, seen),
    retry: retryIfTemporary,
    onSuccess: () => refresh(INBOX_PATH),
  });
}

/** Marks a deal's notices as it is shown, up to event `seq`. A tab in the background shows nothing to anyone. */
export function useSeeDeal(dealId: string, seq: number): void {
  const { mutate: markSeen } = useMarkSeen();
  const hasNotices = Boolean(useInbox().data?.[0]?.badge);
  const isVisible = useSyncExternalStore(watchFocus, () => focusManager.isFocused());
  useEffect(() => {
    if (hasNotices && isVisible) markSeen({ deal_id: dealId });
  }, [dealId, seq, hasNotices, isVisible, markSeen]);
}
