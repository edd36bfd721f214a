import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { foldNegotiation, type NegotiationEvent } from '../../shared/negotiation/view.ts';
import { post } from '../lib/api.ts';
import { retryIfTemporary } from '../lib/query-client.ts';
import { useEventStream } from '../lib/use-event-stream.ts';
import { usePacing } from './use-pacing.ts';

const POLL_WHILE_INTERRUPTED_MS = 5_000;

export interface LiveNegotiation {
  view: NegotiationView;
  isInterrupted: boolean;
  skip: (() => void) | null;
  start: () => void;
  startError: Error | null;
}

/** Starts the negotiation if nobody has, and keeps its view current. */
export function useNegotiation(fetched: NegotiationView, refetch: () => void): LiveNegotiation {
  const id = fetched.negotiation_id;
  const isUnstarted = fetched.status === 'CREATED';
  const { events, isInterrupted } = useEventStream<NegotiationEvent>(`/ws/negotiations/${id}`);
  const { shown, skip } = usePacing(events, fetched.sellers.length, isUnstarted);
  const { mutate: start, error } = useMutation({
    mutationFn: () => post(`/api/negotiations/${id}/start`),
    retry: retryIfTemporary,
  });

  useEffect(() => {
    if (isUnstarted) start();
  }, [isUnstarted, start]);

  // Some networks let no socket through, and a deal must still be payable there.
  useEffect(() => {
    if (!isInterrupted) return undefined;
    const timer = setInterval(refetch, POLL_WHILE_INTERRUPTED_MS);
    return () => clearInterval(timer);
  }, [isInterrupted, refetch]);

  const folded = foldNegotiation(fetched, shown);
  const view = (skip && !isInterrupted) || folded.seq >= fetched.seq ? folded : fetched;
  return { view, isInterrupted, skip, start, startError: view.status === 'CREATED' ? error : null };
}
