import type { Position } from './position.ts';
import { listQuote, lowestQuote } from './pricing.ts';
import { MAX_ROUNDS } from './types.ts';

/** A seller that is behind moves this much faster than an even pace, to learn early what it takes to lead. */
const URGENCY = 0.2;

/** Less than this would not show as a cut. */
const MIN_SHARE = 0.05;

/**
 * The share of its whole room that a leader hopes to end with. Bids are sealed and floors are private,
 * so cheaper rivals are its only sign of danger: each could still buy better terms, or come under budget.
 */
function shareLeaderKeeps({ current, rivalQuotes }: Position): number {
  const cheaperRivals = rivalQuotes.filter((quote) => quote.pricePaise < current.pricePaise).length;
  if (cheaperRivals === 0) return 0.45;
  return cheaperRivals === 1 ? 0.22 : 0.04;
}

/** The share of its remaining room that a seller means to give up this round. Zero when it has given enough. */
export function plannedShare(position: Position): number {
  const { seller, reservePaise, current, standing, roundNumber } = position;
  const pace = 1 / (MAX_ROUNDS - roundNumber + 1) + seller.concessionRate;
  if (standing === 'opening') return Math.min(1, pace);
  if (standing !== 'leading') return Math.min(1, pace + URGENCY);

  const lowestPaise = lowestQuote(seller, reservePaise, current).pricePaise;
  const roomPaise = current.pricePaise - lowestPaise;
  const wholeRoomPaise = listQuote(seller, current).pricePaise - lowestPaise;
  const kept = wholeRoomPaise * shareLeaderKeeps(position) * (1 - seller.concessionRate);
  return roomPaise > kept ? Math.min(1, pace) * (1 - kept / roomPaise) : 0;
}

/** The share that CONCEDE_PRICE gives up, even when a model picks it against the plan. */
export function concessionShare(position: Position): number {
  return Math.max(MIN_SHARE, plannedShare(position));
}
