import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { foldBidding, type NegotiationEvent } from '../../shared/negotiation/view.ts';
import { post } from '../lib/api.ts';
import { refresh, retryIfTemporary } from '../lib/query-client.ts';
import { useIsInterrupted } from '../lib/socket.ts';
import { useEventStream } from '../lib/use-event-stream.ts';
import { usePacing } from './use-pacing.ts';

export interface LiveNegotiation {
  view: NegotiationView;
  skip: (() => void) | null;
  start: () => void;
  startError: Error | null;
}

/** Starts the negotiation if nobody has, and follows its bidding and whichever bid is taken. */
export function useNegotiation(fetched: NegotiationView): LiveNegotiation {
  const id = fetched.negotiation_id;
  const isUnstarted = fetched.status === 'CREATED';
  const isInterrupted = useIsInterrupted();
  const events = useEventStream<NegotiationEvent>(`/ws/negotiations/${id}`);
  const { shown, skip } = usePacing(events, fetched.sellers.length, isUnstarted);
  const { mutate: start, error } = useMutation({
    mutationFn: () => post(`/api/negotiations/${id}/start`),
    retry: retryIfTemporary,
  });

  useEffect(() => {
    if (isUnstarted) start();
  }, [isUnstarted, start]);

  const isStruck = events.some(({ event_type }) => event_type === 'DEAL_FOUND');
  useEffect(() => {
    if (isStruck && (!fetched.deal || events.length > fetched.seq)) void refresh(`/api/negotiations/${id}`);
  }, [isStruck, events.length, fetched.deal, fetched.seq, id]);

  const folded = foldBidding(fetched, shown);
  const isBehind = !fetched.deal && folded.seq > fetched.seq;
  const view = (skip && !isInterrupted) || isBehind ? folded : fetched;
  return { view, skip, start, startError: view.status === 'CREATED' ? error : null };
}
