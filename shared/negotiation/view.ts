import type { DealEventBody } from '../deal/events.ts';
import type { Stamped } from '../events.ts';
import type { Offer } from '../market/schemas.ts';
import type { Buyer } from '../market/types.ts';
import { toPaise } from '../money.ts';
import type { NegotiationRequest, NegotiationView } from './schemas.ts';

/** The bidding, and then what its deal's own stream passes on. */
export type NegotiationEventBody =
  | { event_type: 'ROUND_STARTED'; round_number: number }
  | { event_type: 'OFFER_CREATED'; round_number: number; offer: Offer }
  | { event_type: 'SELLER_WALKED'; round_number: number; seller_name: string; reason: string }
  | { event_type: 'WINNER_CHOSEN'; offer: Offer; runner_up: Offer | null; explanation: string }
  | { event_type: 'NO_DEAL'; closest_offer: Offer | null; explanation: string }
  | DealEventBody;

export type NegotiationEvent = Stamped<NegotiationEventBody>;

function changesFrom(view: NegotiationView, event: NegotiationEvent): Partial<NegotiationView> {
  switch (event.event_type) {
    case 'ROUND_STARTED':
      return {
        status: 'RUNNING',
        rounds: [...view.rounds, { round_number: event.round_number, offers: [] }],
      };
    case 'OFFER_CREATED': {
      const rounds = view.rounds.map((round) =>
        round.round_number === event.round_number
          ? { ...round, offers: [...round.offers, event.offer] }
          : round,
      );
      return { rounds };
    }
    case 'SELLER_WALKED': {
      const { seller_name, round_number, reason } = event;
      return { walked: [...view.walked, { seller_name, round_number, reason }] };
    }
    case 'WINNER_CHOSEN':
      return {
        status: 'DEAL_FOUND',
        winner_seller_name: event.offer.seller_name,
        final_price: event.offer.price,
        winning_offer: event.offer,
        runner_up: event.runner_up,
        explanation: event.explanation,
      };
    case 'NO_DEAL':
      return { status: 'NO_DEAL', closest_offer: event.closest_offer, explanation: event.explanation };
    default:
      return {};
  }
}

/** The bidding as far as these events take it, with nothing of the deal. Given a later view, it winds that one back. */
export function foldBidding(request: NegotiationRequest, events: NegotiationEvent[]): NegotiationView {
  const start: NegotiationView = {
    ...request,
    status: 'CREATED',
    rounds: [],
    walked: [],
    winner_seller_name: null,
    final_price: null,
    winning_offer: null,
    runner_up: null,
    closest_offer: null,
    explanation: null,
    deal: null,
    settlement: null,
    shipment_id: null,
    seq: events.length,
  };
  return events.reduce((view, event) => ({ ...view, ...changesFrom(view, event) }), start);
}

export function buyerOf(request: NegotiationRequest): Buyer {
  return {
    referencePricePaise: toPaise(request.reference_price),
    budgetPaise: toPaise(request.budget),
    maxDeliveryDays: request.max_delivery_days,
    weights: {
      price: request.price_weight,
      delivery: request.delivery_weight,
      warranty: request.warranty_weight,
    },
  };
}
