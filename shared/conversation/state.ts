import type { DealEventBody } from '../deal/events.ts';
import type { Stamped } from '../events.ts';
import type { Availability } from '../listing/states.ts';
import { toPaise, type Paise, type Rupees } from '../money.ts';
import type { Language } from '../reader/types.ts';
import { afterCounter, afterOffer, afterWithdrawal, NO_HAGGLE, type Haggle } from './haggle.ts';
import type { Action } from './schemas.ts';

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
  /** The offer depends on something in `reply_to`. Older events have none of these four. */
  is_conditional?: boolean;
  /** The seller's own word on the price, from them or through the agent. */
  is_ruling?: boolean;
  is_passed?: boolean;
  is_collected?: boolean;
  /** A price in the seller's own words. */
  named_price?: Rupees | null;
}

/** Both people read this stream, which also passes on its deals' events. Chat text travels by id. */
export type ConversationEventBody =
  | { event_type: 'BUYER_WROTE'; message_id: string; language: Language | null }
  | Reply
  /** In place of a reply, while the chat is the seller's. */
  | { event_type: 'LEFT_TO_SELLER'; reply_to: string }
  | { event_type: 'ESCALATED'; offer: Rupees; expires_at: string }
  | { event_type: 'ESCALATION_ENDED' | 'TAKEN_OVER' | 'HANDED_BACK' | 'DEMO_ENDED' | 'OFFER_WITHDRAWN' }
  | { event_type: 'OFFER_NOTED'; offer: Rupees; condition_id: string | null }
  | { event_type: 'QUOTE_WITHDRAWN'; quote: Rupees; asking_price: Rupees; had_grant?: boolean }
  | { event_type: 'LISTING_CHANGED'; added: string[]; removed: string[]; has_other_photos?: boolean }
  | { event_type: 'AVAILABILITY_CHANGED'; availability: Availability }
  | { event_type: 'PRICE_CHANGED'; asking_price: Rupees }
  | DealEventBody;

export type ConversationEvent = Stamped<ConversationEventBody>;

/** A chat's row keeps its folded state. Raise this with any change to the state or to how events fold into it. */
export const FOLD_FORMAT = 1;

export interface ConversationState {
  haggle: Haggle;
  isAgreed: boolean;
  /** The last reply put a price to the buyer, so that "ok" is a yes to it. */
  hasJustQuoted: boolean;
  /** The seller has written this price, and has not made it the one that stands. */
  namedPaise: Paise | null;
  /** The buyer's latest offer has had no answer. */
  isOfferOpen: boolean;
  /** The buyer has said that they will collect the item. */
  collects: boolean;
  /** The buyer's messages whose conditions the seller has granted, at the price that stands. */
  grantedIds: string[];
  language: Language;
  choices: Rupees[];
  isTakenOver: boolean;
  escalation: { offer: Rupees; expires_at: string } | null;
  escalations: number;
}

export const NEW_CONVERSATION: ConversationState = {
  haggle: NO_HAGGLE,
  isAgreed: false,
  hasJustQuoted: false,
  namedPaise: null,
  isOfferOpen: false,
  collects: false,
  grantedIds: [],
  language: 'en',
  choices: [],
  isTakenOver: false,
  escalation: null,
  escalations: 0,
};

function applyReply(state: ConversationState, reply: Reply): ConversationState {
  const { action, offer, price, choices, is_conditional, is_ruling = false, named_price = null } = reply;
  const namedPaise = named_price === null ? null : toPaise(named_price);
  // An offer that is answered on a hand-back keeps the message that it came in.
  const offerId = reply.reply_to ?? state.haggle.offer?.conditionId ?? null;
  let { haggle } = state;
  if (offer !== null) haggle = afterOffer(haggle, toPaise(offer), is_conditional ? offerId : null);
  if (offer !== null && action === 'COUNTER') haggle = afterCounter(haggle, toPaise(offer));
  const isQuote = price !== null && (action === 'AGREE' || action === 'COUNTER');
  const quotedPaise = isQuote ? toPaise(price) : haggle.quotedPaise;
  const conditionId = haggle.offer?.conditionId ?? null;
  const keptIds = quotedPaise === haggle.quotedPaise ? state.grantedIds : [];
  return {
    ...state,
    haggle: {
      ...haggle,
      quotedPaise,
      // Saying no to a condition says nothing of the price.
      hasSellerRuled: haggle.hasSellerRuled || (is_ruling && (action !== 'REJECT' || conditionId === null)),
    },
    choices,
    hasJustQuoted: isQuote || namedPaise !== null,
    namedPaise: is_ruling || isQuote ? namedPaise : state.namedPaise,
    isOfferOpen:
      action === 'ESCALATE' || (state.isOfferOpen && offer === null && price === null && !is_ruling),
    collects: reply.is_collected ?? state.collects,
    isAgreed: price === null ? state.isAgreed && offer === null : action === 'AGREE',
    grantedIds:
      is_ruling && action === 'AGREE' && conditionId ? [...new Set([...keptIds, conditionId])] : keptIds,
  };
}

export function applyConversationEvent(
  state: ConversationState,
  event: ConversationEventBody,
): ConversationState {
  switch (event.event_type) {
    case 'BUYER_WROTE':
      return { ...state, language: event.language ?? state.language };
    case 'REPLIED':
      return applyReply(state, event);
    case 'OFFER_NOTED':
      return {
        ...state,
        choices: [],
        isOfferOpen: true,
        isAgreed:
          state.isAgreed && event.condition_id === null && toPaise(event.offer) === state.haggle.quotedPaise,
        haggle: afterOffer(state.haggle, toPaise(event.offer), event.condition_id),
      };
    case 'OFFER_WITHDRAWN':
      return { ...state, isAgreed: false, haggle: afterWithdrawal(state.haggle) };
    case 'QUOTE_WITHDRAWN':
      return { ...state, isAgreed: false, grantedIds: [], haggle: { ...state.haggle, quotedPaise: null } };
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
    case 'DEAL_FOUND':
    case 'HANDOVER_REQUESTED':
      return { ...state, escalation: null, isAgreed: false, isOfferOpen: false, namedPaise: null };
    default:
      return state;
  }
}

export function foldConversation(
  events: ConversationEventBody[],
  before = NEW_CONVERSATION,
): ConversationState {
  return events.reduce(applyConversationEvent, before);
}
