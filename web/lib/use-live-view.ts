import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { get } from './api.ts';
import { LIVE, refresh } from './query-client.ts';
import { keepSocketOpen } from './socket.ts';

const BURST_MS = 60;

/** Calls `onChange` whenever the socket has news after `seq`. A null socket listens to nothing. */
export function useChanges(socketPath: string | null, onChange: () => Promise<void>, seq = 0): void {
  const lastSeq = useEffectEvent(() => seq);
  const announce = useEffectEvent(onChange);

  useEffect(() => {
    if (socketPath === null) return undefined;
    let hasNews = false;
    let isReading = false;
    // One read at a time, however many frames come: a crowd neither multiplies the reads nor puts them off.
    async function readWhileNews(): Promise<void> {
      isReading = true;
      while (hasNews) {
        await new Promise((resolve) => setTimeout(resolve, BURST_MS));
        hasNews = false;
        await announce();
      }
      isReading = false;
    }
    return keepSocketOpen(socketPath, {
      lastSeq: () => lastSeq(),
      onFrame: () => {
        hasNews = true;
        if (!isReading) void readWhileNews();
      },
    });
  }, [socketPath]);
}

/** Keyed by its path, so `refresh(path)` reaches it. */
export function useView<View>(path: string, meta: Record<string, boolean> = LIVE): UseQueryResult<View> {
  return useQuery({ queryKey: [path], queryFn: () => get<View>(path), meta });
}

/** The view at /api/{kind}/{id}, kept current. `seqOf` is null for a view whose reader may not follow it. */
export function useLiveView<View>(
  kind: string,
  id: string,
  seqOf: (view: View) => number | null,
): UseQueryResult<View> {
  const path = `${kind}/${encodeURIComponent(id)}`;
  const query = useView<View>(`/api/${path}`);
  const seq = query.data === undefined ? null : seqOf(query.data);
  useChanges(seq === null ? null : `/ws/${path}`, () => refresh(`/api/${path}`), seq ?? 0);
  return query;
}
