import type { Availability } from '../listing/states.ts';
import { formatRupees } from '../money.ts';
import type { ConversationEvent } from './state.ts';

const AVAILABILITY_NOTICES: Record<Availability, string> = {
  open: 'The item is available again.',
  held: 'The item is held for another buyer. If that falls through, this chat will say so.',
  sold: 'The item has been sold.',
  paused: 'The seller has paused this listing.',
  withdrawn: 'The item is no longer on sale.',
};

/** The line that an event adds to the chat, if it adds one. */
export function noticeFor(event: ConversationEvent, isBuyer: boolean): string | null {
  switch (event.event_type) {
    case 'AVAILABILITY_CHANGED':
      return AVAILABILITY_NOTICES[event.availability];
    case 'PRICE_CHANGED':
      return `The asking price is now ${formatRupees(event.asking_price)}.`;
    case 'TAKEN_OVER':
      return 'The seller has joined the chat.';
    case 'HANDED_BACK':
      return "The seller's agent is answering again.";
    case 'DEMO_ENDED':
      return 'The demo ends here. A real buyer could now accept; the demo buyer holds nothing and buys nothing.';
    case 'DEAL_FOUND':
    case 'HANDOVER_REQUESTED':
      return isBuyer
        ? `You accepted ${formatRupees(event.amount)}, and the item is held for you.`
        : `The buyer accepted ${formatRupees(event.amount)}, and the item is held for them.`;
    case 'PAYMENT_VERIFIED':
      return `Paid. This was a test payment: no money moved, so ${isBuyer ? 'expect no goods' : 'hand nothing over'}.`;
    case 'DEAL_DECLINED':
      return 'The deal was called off.';
    case 'DEAL_EXPIRED':
    case 'HANDOVER_ENDED':
      return `The deal has ended. ${event.cause}`;
    case 'HANDOVER_CONFIRMED':
      return 'The seller confirmed the hand-over. You can now see each other’s contact.';
    case 'HANDOVER_COMPLETED':
      return 'The seller marked the item as paid and handed over.';
    case 'REFUND_COMPLETED':
      return `${formatRupees(event.refund.amount)} was refunded.`;
    default:
      return null;
  }
}
