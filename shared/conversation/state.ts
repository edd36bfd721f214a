import type { DealEventBody } from '../deal/events.ts';
import type { Stamped } from '../events.ts';
import type { Availability } from '../listing/states.ts';
import { toPaise, type Paise, type Rupees } from '../money.ts';
import type { Language } from '../reader/types.ts';
import { afterMove, NO_HAGGLE, type Haggle } from './haggle.ts';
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
}

/** Both people read this stream, which also passes on its deals' events. Chat text travels by id. */
export type ConversationEventBody =
  | { event_type: 'BUYER_WROTE'; message_id: string; language: Language | null }
  | Reply
  | { event_type: 'ESCALATED'; offer: Rupees; expires_at: string }
  | { event_type: 'ESCALATION_ENDED' | 'TAKEN_OVER' | 'HANDED_BACK' | 'DEMO_ENDED' }
  | { event_type: 'AVAILABILITY_CHANGED'; availability: Availability }
  | { event_type: 'PRICE_CHANGED'; asking_price: Rupees }
  | DealEventBody;

export type ConversationEvent = Stamped<ConversationEventBody>;

export interface ConversationState {
  haggle: Haggle;
  isAgreed: boolean;
  language: Language;
  choices: Rupees[];
  isTakenOver: boolean;
  escalation: { offer: Rupees; expires_at: string } | null;
  escalations: number;
}

const NEW_CONVERSATION: ConversationState = {
  haggle: NO_HAGGLE,
  isAgreed: false,
  language: 'en',
  choices: [],
  isTakenOver: false,
  escalation: null,
  escalations: 0,
};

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
    case 'DEAL_FOUND':
    case 'HANDOVER_REQUESTED':
      return { ...state, escalation: null, isAgreed: false };
    default:
      return state;
  }
}

export function foldConversation(events: ConversationEvent[]): ConversationState {
  return events.reduce(applyConversationEvent, NEW_CONVERSATION);
}

export interface Answered {
  action: Action;
  pricePaise: Paise | null;
  /** Null when the agent stayed quiet. */
  messageId: string | null;
}

/** The answer that was given under this id, or to this message of the buyer's, if there has been one. */
export function earlierAnswer(
  events: ConversationEvent[],
  replyId: string,
  messageId: string | null,
): Answered | null {
  for (const event of events) {
    if (
      event.event_type !== 'REPLIED' ||
      (event.message_id !== replyId && (messageId === null || event.reply_to !== messageId))
    )
      continue;
    return {
      action: event.action,
      pricePaise: event.price === null ? null : toPaise(event.price),
      messageId: event.message_id,
    };
  }
  const wasHeard = events.some(
    (event) => event.event_type === 'BUYER_WROTE' && event.message_id === messageId,
  );
  return wasHeard ? { action: 'ESCALATE', pricePaise: null, messageId: null } : null;
}
