import type { Stamped } from '../events.ts';
import type { ListingStatus, ListingStep } from './states.ts';

/** A listing's stream is its seller's timeline, and no one else reads it. `text` never quotes a chat. */
export type TimelineEventBody = { text: string; conversation_id?: string } & (
  | { event_type: 'LISTING_MOVED'; step: ListingStep | 'deal'; status: ListingStatus }
  | {
      event_type: 'CHAT_OPENED' | 'AGENT_DECIDED' | 'SELLER_NEEDED' | 'MESSAGE_FLAGGED' | 'SELLER_DECIDED';
    }
);

export type TimelineEvent = Stamped<TimelineEventBody>;
