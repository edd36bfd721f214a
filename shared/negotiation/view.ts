import type { Stamped } from '../events.ts';
import type { Offer } from '../market/schemas.ts';
import type { Buyer } from '../market/types.ts';
import { toPaise } from '../money.ts';
import { applySettlementEvent, isOpen, type SettlementEventBody } from '../settlement/settlement.ts';
import type { NegotiationRequest, NegotiationStatus, NegotiationView } from './schemas.ts';

export type NegotiationEventBody =
  | { event_type: 'ROUND_STARTED'; round_number: number }
  | { event_type: 'OFFER_CREATED'; round_number: number; offer: Offer }
  | { event_type: 'SELLER_WALKED'; round_number: number; seller_name: string; reason: string }
  | { event_type: 'WINNER_CHOSEN'; offer: Offer; runner_up: Offer | null; explanation: string }
  | { event_type: 'NO_DEAL'; closest_offer: Offer | null; explanation: string }
  | { event_type: 'SHIPMENT_OPENED'; shipment_id: string }
  | SettlementEventBody;

export type NegotiationEvent = Stamped<NegotiationEventBody>;

/** The view before any event. Given a later view, it winds that one back. */
export function startingView(request: NegotiationRequest): NegotiationView {
  return {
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
    settlement: null,
    shipment_id: null,
    seq: 0,
  };
}

/** The one reducer: the workflow's query, the API and the page all fold events with it. */
export function applyNegotiationEvent(view: NegotiationView, event: NegotiationEvent): NegotiationView {
  return { ...viewAfter(view, event), seq: view.seq + 1 };
}

function viewAfter(view: NegotiationView, event: NegotiationEvent): NegotiationView {
  switch (event.event_type) {
    case 'ROUND_STARTED': {
      const rounds = [...view.rounds, { round_number: event.round_number, offers: [] }];
      return { ...view, status: 'RUNNING', rounds };
    }
    case 'OFFER_CREATED': {
      const rounds = view.rounds.map((round) =>
        round.round_number === event.round_number
          ? { ...round, offers: [...round.offers, event.offer] }
          : round,
      );
      return { ...view, rounds };
    }
    case 'SELLER_WALKED': {
      const { seller_name, round_number, reason } = event;
      return { ...view, walked: [...view.walked, { seller_name, round_number, reason }] };
    }
    case 'WINNER_CHOSEN':
      return {
        ...view,
        winner_seller_name: event.offer.seller_name,
        final_price: event.offer.price,
        winning_offer: event.offer,
        runner_up: event.runner_up,
        explanation: event.explanation,
      };
    case 'NO_DEAL':
      return {
        ...view,
        status: 'NO_DEAL',
        closest_offer: event.closest_offer,
        explanation: event.explanation,
      };
    case 'SHIPMENT_OPENED':
      return { ...view, shipment_id: event.shipment_id };
    default: {
      const settlement = applySettlementEvent(view.settlement, event);
      return { ...view, settlement, status: settlement?.status ?? view.status };
    }
  }
}

export function foldNegotiation(request: NegotiationRequest, events: NegotiationEvent[]): NegotiationView {
  return events.reduce(applyNegotiationEvent, startingView(request));
}

export function hasEnded(status: NegotiationStatus): boolean {
  if (status === 'CREATED' || status === 'RUNNING') return false;
  return status === 'NO_DEAL' || !isOpen(status);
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
