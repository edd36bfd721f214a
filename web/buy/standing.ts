import type { Offer } from '../../shared/market/schemas.ts';
import { toPaise } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { settlementProgress } from '../payment/progress.ts';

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

function progressOf(view: NegotiationView): number {
  const bidding =
    view.rounds.length + offersIn(view).length + view.walked.length + Number(view.explanation !== null);
  return bidding + settlementProgress(view.settlement) + Number(view.shipment_id !== null);
}

/** A fetched view carries no event number, so the two are compared by how much has happened in each. */
export function laterView(folded: NegotiationView, fetched: NegotiationView): NegotiationView {
  return progressOf(folded) >= progressOf(fetched) ? folded : fetched;
}
