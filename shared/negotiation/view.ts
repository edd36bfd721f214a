import type { DealEventBody } from '../deal/events.ts';
import type { Stamped } from '../events.ts';
import type { Offer } from '../market/schemas.ts';
import type { Buyer } from '../market/types.ts';
import { roundPaise, toPaise } from '../money.ts';
import type { NegotiationRequest, NegotiationView } from './schemas.ts';

/** The bidding, and then what its deals' own streams pass on. A buyer who takes another bid adds a WINNER_CHOSEN. */
export type NegotiationEventBody =
  | { event_type: 'ROUND_STARTED'; round_number: number }
  | { event_type: 'OFFER_CREATED'; round_number: number; offer: Offer }
  | { event_type: 'SELLER_WALKED'; round_number: number; seller_name: string; reason: string }
  | {
      event_type: 'WINNER_CHOSEN';
      offer: Offer;
      runner_up: Offer | null;
      explanation: string;
      /** With the auction's own result. A shop that could no longer deliver is left out. */
      final_bids?: Offer[];
    }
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
        final_bids: event.final_bids ?? view.final_bids,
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
    final_bids: [],
    can_take_bid: false,
    closest_offer: null,
    explanation: null,
    deal: null,
    settlement: null,
    shipment_id: null,
    seq: events.length,
  };
  return events.reduce((view, event) => ({ ...view, ...changesFrom(view, event) }), start);
}

/** The request as it comes to one unit, which is what sellers bid for. */
export function buyerOf(request: NegotiationRequest): Buyer {
  return {
    referencePricePaise: roundPaise(toPaise(request.reference_price) / request.quantity),
    budgetPaise: Math.floor(toPaise(request.budget) / request.quantity),
    maxDeliveryDays: request.max_delivery_days,
    weights: {
      price: request.price_weight,
      delivery: request.delivery_weight,
      warranty: request.warranty_weight,
    },
  };
}
