// An auction as the events that its buyer sees. Each has a key, so a round that is stored already stands.
import { keyed, type KeyedEvent } from '../events.ts';
import { closestMiss, rankValidOffers, type Auction, type Round } from '../market/auction.ts';
import { explainWin } from '../market/explain.ts';
import type { Offer } from '../market/schemas.ts';
import { explainNoDeal } from './no-deal.ts';
import type { NegotiationEvent, NegotiationEventBody } from './view.ts';

type Keyed = KeyedEvent<NegotiationEvent>;

const SOLD_OUT = 'Every item that met your limits sold out or went off sale while the sellers were bidding.';

export function roundStarted(round_number: number, atMs: number): Keyed {
  return keyed<NegotiationEventBody>({ event_type: 'ROUND_STARTED', round_number }, `${round_number}`, atMs);
}

export function roundEvents({ number: round_number, offers, walked }: Round, atMs: number): Keyed[] {
  return [
    roundStarted(round_number, atMs),
    ...offers.map((offer) =>
      keyed(
        { event_type: 'OFFER_CREATED', round_number, offer } as const,
        `${round_number}/${offer.seller_name}`,
        atMs,
      ),
    ),
    ...walked.map(({ sellerName: seller_name, reason }) =>
      keyed({ event_type: 'SELLER_WALKED', round_number, seller_name, reason } as const, seller_name, atMs),
    ),
  ];
}

/** Each seller's best valid offer, best first. */
export function bestOffers(auction: Auction): Offer[] {
  const ranked = rankValidOffers(auction);
  return ranked.filter((offer) => offer === ranked.find((first) => first.seller_name === offer.seller_name));
}

/** `winner` is one of `best`, or null. `obstacle` is why this buyer could have none of them, if it is not stock. */
export function resultOf(
  auction: Auction,
  best: Offer[],
  winner: Offer | null,
  obstacle: string | null,
): Extract<NegotiationEventBody, { explanation: string }> {
  if (!winner) {
    const closest = best.length === 0 ? closestMiss(auction) : null;
    const explanation = best.length === 0 ? explainNoDeal(auction.buyer, closest) : (obstacle ?? SOLD_OUT);
    return { event_type: 'NO_DEAL', closest_offer: closest, explanation };
  }
  const place = best.indexOf(winner);
  const passedOver = best
    .slice(0, place)
    .map((offer) => `${offer.seller_name} bid better, but its last unit had just gone.`);
  const runnerUp = best[place + 1] ?? null;
  const why =
    place > 0 && !runnerUp
      ? `${winner.seller_name} made the next best offer.`
      : explainWin(auction.buyer, winner, runnerUp);
  return {
    event_type: 'WINNER_CHOSEN',
    offer: winner,
    runner_up: runnerUp,
    explanation: [...passedOver, why].join(' '),
  };
}
