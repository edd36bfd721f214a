import type { Stamped } from '../events.ts';
import type { Availability } from '../listing/states.ts';
import { toPaise, type Rupees } from '../money.ts';
import type { Language } from '../reader/types.ts';
import type { Settlement } from '../settlement/schemas.ts';
import { applySettlementEvent, isOpen, type SettlementEventBody } from '../settlement/settlement.ts';
import { afterMove, NO_HAGGLE, type Haggle } from './haggle.ts';
import type { Action, Handover } from './schemas.ts';

export interface Reply {
  event_type: 'REPLIED';
  author: 'agent' | 'seller';
  message_id: string;
  /** The buyer's message that this answers. */
  reply_to: string | null;
  action: Action;
  offer: Rupees | null;
  price: Rupees | null;
  /** The amounts that the agent asked the buyer to choose between. */
  choices: Rupees[];
}

export type HandoverEventBody = { deal_id: string } & (
  | { event_type: 'HANDOVER_REQUESTED'; amount: Rupees; expires_at: string }
  | { event_type: 'HANDOVER_CONFIRMED'; expires_at: string }
  | { event_type: 'HANDOVER_COMPLETED' }
  | { event_type: 'HANDOVER_ENDED'; cause: string }
);

/** Both people read this stream, so it holds nothing that is private to one. Chat text travels by id. */
export type ConversationEventBody =
  | { event_type: 'BUYER_WROTE'; message_id: string; language: Language | null }
  | Reply
  | { event_type: 'ESCALATED'; offer: Rupees; expires_at: string }
  | { event_type: 'ESCALATION_ENDED' | 'TAKEN_OVER' | 'HANDED_BACK' | 'DEMO_ENDED' }
  | { event_type: 'AVAILABILITY_CHANGED'; availability: Availability }
  | { event_type: 'PRICE_CHANGED'; asking_price: Rupees }
  | { event_type: 'SHIPMENT_OPENED'; shipment_id: string }
  | HandoverEventBody
  | SettlementEventBody;

export type ConversationEvent = Stamped<ConversationEventBody>;

export interface ConversationState {
  haggle: Haggle;
  isAgreed: boolean;
  language: Language;
  choices: Rupees[];
  isTakenOver: boolean;
  escalation: { offer: Rupees; expires_at: string } | null;
  escalations: number;
  /** The latest deal is one of these two. */
  settlement: Settlement | null;
  handover: Handover | null;
  earlierSettlements: Settlement[];
  shipmentId: string | null;
}

const NEW_CONVERSATION: ConversationState = {
  haggle: NO_HAGGLE,
  isAgreed: false,
  language: 'en',
  choices: [],
  isTakenOver: false,
  escalation: null,
  escalations: 0,
  settlement: null,
  handover: null,
  earlierSettlements: [],
  shipmentId: null,
};

function makeWayForDeal(state: ConversationState): ConversationState {
  const earlierSettlements = [...state.earlierSettlements, ...(state.settlement ? [state.settlement] : [])];
  return {
    ...state,
    earlierSettlements,
    settlement: null,
    handover: null,
    shipmentId: null,
    escalation: null,
    isAgreed: false,
  };
}

function withHandover(state: ConversationState, changes: Partial<Handover>): ConversationState {
  return { ...state, handover: state.handover && { ...state.handover, expires_at: null, ...changes } };
}

function applyConversationEvent(state: ConversationState, event: ConversationEvent): ConversationState {
  switch (event.event_type) {
    case 'BUYER_WROTE':
      return { ...state, language: event.language ?? state.language };
    case 'REPLIED': {
      const { action, offer, price, choices } = event;
      const haggle = afterMove(
        state.haggle,
        action,
        offer === null ? null : toPaise(offer),
        price === null ? null : toPaise(price),
      );
      return { ...state, haggle, choices, isAgreed: price === null ? state.isAgreed : action === 'AGREE' };
    }
    case 'ESCALATED': {
      const escalations = state.escalations + (state.escalation ? 0 : 1);
      return { ...state, escalations, escalation: { offer: event.offer, expires_at: event.expires_at } };
    }
    case 'ESCALATION_ENDED':
    case 'AVAILABILITY_CHANGED':
      return { ...state, escalation: null };
    case 'TAKEN_OVER':
    case 'HANDED_BACK':
      return { ...state, isTakenOver: event.event_type === 'TAKEN_OVER' };
    case 'PRICE_CHANGED':
    case 'DEMO_ENDED':
      return state;
    case 'SHIPMENT_OPENED':
      return { ...state, shipmentId: event.shipment_id };
    case 'HANDOVER_REQUESTED': {
      const { deal_id, amount, expires_at } = event;
      return {
        ...makeWayForDeal(state),
        handover: { deal_id, amount, expires_at, status: 'REQUESTED', end_cause: null },
      };
    }
    case 'HANDOVER_CONFIRMED':
      return withHandover(state, { status: 'CONFIRMED', expires_at: event.expires_at });
    case 'HANDOVER_COMPLETED':
      return withHandover(state, { status: 'COMPLETED' });
    case 'HANDOVER_ENDED':
      return withHandover(state, { status: 'ENDED', end_cause: event.cause });
    case 'DEAL_FOUND':
      return { ...makeWayForDeal(state), settlement: applySettlementEvent(null, event) };
    default:
      return {
        ...state,
        settlement: applySettlementEvent(state.settlement, event),
        earlierSettlements: state.earlierSettlements.map((deal) => applySettlementEvent(deal, event) ?? deal),
      };
  }
}

export function foldConversation(events: ConversationEvent[]): ConversationState {
  return events.reduce(applyConversationEvent, NEW_CONVERSATION);
}

/** The id of the deal that either person can still back out of. */
export function unsettledDealId({ settlement, handover }: ConversationState): string | null {
  if (settlement && isOpen(settlement.status)) return settlement.deal_id;
  return handover?.status === 'REQUESTED' || handover?.status === 'CONFIRMED' ? handover.deal_id : null;
}

/** Accepting costs a buyer nothing, so contact details stay masked until they have paid or the seller confirms them. */
export function maySeeContacts({ settlement, handover }: ConversationState): boolean {
  return (
    settlement?.status === 'PAID' || handover?.status === 'CONFIRMED' || handover?.status === 'COMPLETED'
  );
}
