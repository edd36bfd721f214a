import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { get } from './api.ts';
import { refresh } from './query-client.ts';
import { keepSocketOpen } from './socket.ts';

const BURST_MS = 60;
const POLL_WHILE_INTERRUPTED_MS = 5_000;

/**
 * Fetches `apiPath` again whenever the socket has news after `seq`; a null socket listens to nothing.
 * Returns whether the socket has dropped.
 */
export function useRefreshOnChange(apiPath: string, socketPath: string | null, seq = 0): boolean {
  const [interruptedPath, setInterruptedPath] = useState<string | null>(null);
  const isInterrupted = socketPath !== null && interruptedPath === socketPath;
  const lastSeq = useEffectEvent(() => seq);

  useEffect(() => {
    if (socketPath === null) return undefined;
    let burstTimer: number | undefined;
    return keepSocketOpen(socketPath, {
      lastSeq: () => lastSeq(),
      onInterrupted: (hasDropped) => setInterruptedPath(hasDropped ? socketPath : null),
      onFrame: () => {
        clearTimeout(burstTimer);
        burstTimer = window.setTimeout(() => void refresh(apiPath), BURST_MS);
      },
    });
  }, [apiPath, socketPath]);

  // Some networks let no socket through, and a sale must still go on there.
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setInterval(() => void refresh(apiPath), POLL_WHILE_INTERRUPTED_MS);
    return () => clearInterval(timer);
  }, [apiPath, isInterrupted]);

  return isInterrupted;
}

/** Keyed by its path, so `refresh(path)` reaches it. */
export function useView<View>(path: string): UseQueryResult<View> {
  return useQuery({ queryKey: [path], queryFn: () => get<View>(path) });
}

export interface LiveView<View> {
  query: UseQueryResult<View>;
  isInterrupted: boolean;
}

/** The view at /api/{kind}/{id}, kept current. `seqOf` is null for a view whose reader may not follow it. */
export function useLiveView<View>(
  kind: string,
  id: string,
  seqOf: (view: View) => number | null,
): LiveView<View> {
  const path = `${kind}/${encodeURIComponent(id)}`;
  const query = useView<View>(`/api/${path}`);
  const seq = query.data === undefined ? null : seqOf(query.data);
  const isInterrupted = useRefreshOnChange(`/api/${path}`, seq === null ? null : `/ws/${path}`, seq ?? 0);
  return { query, isInterrupted };
}
