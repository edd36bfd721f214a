// Prices that have been spoken of, and that wait for the seller's tap.
import type { Paise } from '../money.ts';
import { standingPrice } from './haggle.ts';
import type { Terms } from './pace.ts';
import type { ConversationState } from './state.ts';

/** A price that the seller has written, while it is better than the one that stands and no worse than the buyer's own. */
export function namedPrice(terms: Terms, { namedPaise, haggle }: ConversationState): Paise | null {
  if (namedPaise === null || namedPaise >= standingPrice(terms, haggle)) return null;
  return namedPaise >= (haggle.offer?.paise ?? 0) ? namedPaise : null;
}

/** The buyer's latest offer asks for more than they can already accept, and only the seller will answer it. */
export function isOfferWaiting(terms: Terms, state: ConversationState): boolean {
  const { haggle, escalation, isTakenOver, isOfferOpen } = state;
  if (haggle.offer === null) return false;
  const standingPaise = standingPrice(terms, haggle);
  const { paise, conditionId } = haggle.offer;
  const asksMore = conditionId === null ? paise < standingPaise : paise <= standingPaise;
  return escalation !== null || (isTakenOver && isOfferOpen && asksMore);
}
