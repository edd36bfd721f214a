import { useEffect, useState } from 'react';
import type { NegotiationEvent } from '../../shared/negotiation/view.ts';

const PAUSE_BEFORE_MS = { round: 900, move: 450, result: 1_100 };
/** A crowded round is hurried through in about this long. */
const MAX_ROUND_MS = 2_000;

function pauseBeforeMs({ event_type }: NegotiationEvent, sellerCount: number): number {
  if (event_type === 'ROUND_STARTED') return PAUSE_BEFORE_MS.round;
  if (event_type === 'WINNER_CHOSEN' || event_type === 'NO_DEAL') return PAUSE_BEFORE_MS.result;
  const isMove = event_type === 'OFFER_CREATED' || event_type === 'SELLER_WALKED';
  return isMove ? Math.min(PAUSE_BEFORE_MS.move, MAX_ROUND_MS / sellerCount) : 0;
}

export interface Pacing {
  shown: NegotiationEvent[];
  /** Null when events are shown as they come. */
  skip: (() => void) | null;
}

/** The server bids in a blink. This lets its events through at a speed that a person can follow. */
export function usePacing(events: NegotiationEvent[], sellerCount: number, isNewRun: boolean): Pacing {
  const [isWanted, setIsWanted] = useState(
    () => isNewRun && !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const [shownCount, setShownCount] = useState(1);
  const shown = events.slice(0, shownCount);
  const isPacing =
    isWanted && !shown.some(({ event_type }) => event_type === 'DEAL_FOUND' || event_type === 'NO_DEAL');
  const next = events[shownCount];

  useEffect(() => {
    if (!isPacing || !next) return undefined;
    const timer = setTimeout(() => setShownCount((count) => count + 1), pauseBeforeMs(next, sellerCount));
    return () => clearTimeout(timer);
  }, [isPacing, next, sellerCount]);

  return isPacing ? { shown, skip: () => setIsWanted(false) } : { shown: events, skip: null };
}
