import type { Offer } from '../../shared/market/schemas.ts';
import { toPaise } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';

export function offersIn(view: NegotiationView): Offer[] {
  return view.rounds.flatMap((round) => round.offers);
}

/** The winning offer or, while the bidding lasts, the valid one with the best score. */
export function leadingOffer(view: NegotiationView): Offer | undefined {
  const valid = offersIn(view).filter((offer) => offer.status === 'VALID');
  return (
    view.winning_offer ??
    valid.toSorted((first, second) => Number(second.utility_score) - Number(first.utility_score))[0]
  );
}

/** Of equal prices, the newest. */
export function cheapestOffer(view: NegotiationView): Offer | undefined {
  return offersIn(view)
    .toReversed()
    .toSorted((first, second) => toPaise(first.price) - toPaise(second.price))[0];
}

/** The auction's own winner has the deal that shares its id. */
export function isBuyersChoice({ deal, negotiation_id }: NegotiationView): boolean {
  return deal !== null && deal.deal_id !== negotiation_id;
}
