// Until they authorize, a buyer may take another of the final bids. That ends the deal which stood and strikes a new one.
import { isOverdue, type Deal } from '../deal/deal.ts';
import { describeStanding } from '../deal/words.ts';
import type { Offer } from '../market/schemas.ts';
import type { NegotiationEventBody } from './view.ts';

/** Each change tells two shops, and adds to a workflow's history. */
export const MAX_CHOICES = 10;

/** Why no other bid can take the place of this deal, or null. The bids stand for as long as it waits for the buyer. */
export function refuseChoice(deal: Deal, nowMs: number): string | null {
  if (deal.ending) return describeStanding(deal);
  if (deal.status !== 'DEAL_FOUND' || deal.newAddressId !== null)
    return 'You have authorized this deal, so another bid cannot take its place.';
  return isOverdue(deal, nowMs) ? 'The time for that has run out.' : null;
}

export function choiceEvent(taken: Offer, left: Offer): NegotiationEventBody {
  return {
    event_type: 'WINNER_CHOSEN',
    offer: taken,
    runner_up: left,
    explanation: `You took the bid of ${taken.seller_name} in place of that of ${left.seller_name}.`,
  };
}
