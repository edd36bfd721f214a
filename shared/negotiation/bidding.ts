// An auction as the events that its buyer sees. Each has a key, so a round that is stored already stands.
import { keyed, type KeyedEvent } from '../events.ts';
import { closestMiss, rankValidOffers, type Auction, type Round } from '../market/auction.ts';
import { explainWin } from '../market/explain.ts';
import type { Offer } from '../market/schemas.ts';
import { explainNoDeal } from './no-deal.ts';
import type { NegotiationRequest } from './schemas.ts';
import type { NegotiationEvent, NegotiationEventBody } from './view.ts';

type Keyed = KeyedEvent<NegotiationEvent>;

/** A shop whose item cannot be had. */
export interface Absence {
  sellerName: string;
  /** How many it has left. Null when the item is off sale. */
  left: number | null;
}

export interface Award {
  /** One of the best offers, or null. */
  winner: Offer | null;
  /** Why this buyer may not have the one that would have won. */
  obstacle: string | null;
  absent: Absence[];
}

export function causeOf({ left }: Absence): string {
  if (left === null) return 'its item had gone off sale';
  return left === 0 ? 'its last unit had just gone' : `it had only ${left} left, too few for this order`;
}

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

/** Shops that cannot bid at all walk before the first round. */
export function absenceEvents(absent: Absence[], atMs: number): Keyed[] {
  const walked = absent.map((absence) => ({
    sellerName: absence.sellerName,
    reason: `Could not bid: ${causeOf(absence)}.`,
  }));
  return roundEvents({ number: 1, offers: [], walked }, atMs);
}

export function resultOf(
  request: NegotiationRequest,
  auction: Auction,
  best: Offer[],
  { winner, obstacle, absent }: Award,
): Extract<NegotiationEventBody, { explanation: string }> {
  const place = winner ? best.indexOf(winner) : best.length;
  const passedOver = absent.flatMap((absence) => {
    const [name, cause] = [absence.sellerName, causeOf(absence)];
    if (!auction.sellers.some((seller) => seller.name === name)) return `${name} could not bid: ${cause}.`;
    const wasAhead = best.slice(0, place).some((offer) => offer.seller_name === name);
    return wasAhead ? `${name} ${winner ? 'bid better' : 'met your limits'}, but ${cause}.` : [];
  });
  if (!winner) {
    const closest = best.length === 0 ? closestMiss(auction) : null;
    const isMiss = best.length === 0 && auction.sellers.length > 0;
    const areAllGone = !isMiss && obstacle === null && absent.every(({ left }) => left === 0);
    const reasons = [
      areAllGone && 'Every item that could have won has sold out.',
      ...passedOver,
      isMiss ? explainNoDeal(request, closest) : obstacle,
    ];
    return { event_type: 'NO_DEAL', closest_offer: closest, explanation: reasons.filter(Boolean).join(' ') };
  }
  const runnerUp = best[place + 1] ?? null;
  const why =
    place > 0 && !runnerUp
      ? `${winner.seller_name} made the next best offer.`
      : explainWin(auction.buyer, winner, runnerUp);
  return {
    event_type: 'WINNER_CHOSEN',
    offer: winner,
    runner_up: runnerUp,
    final_bids: best.filter((offer) => !absent.some(({ sellerName }) => sellerName === offer.seller_name)),
    explanation: [...passedOver, why].join(' '),
  };
}
