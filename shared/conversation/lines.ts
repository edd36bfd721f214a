import type { Party } from '../deal/events.ts';
import { isDealEvent, STEPS } from '../deal/states.ts';
import { describeEvent } from '../deal/words.ts';
import type { Numbered } from '../events.ts';
import type { Availability } from '../listing/states.ts';
import { formatRupees } from '../money.ts';
import { maskContacts } from '../reader/contacts.ts';
import { explainRisk } from '../reader/trick-words.ts';
import type { Risk, Trick } from '../reader/types.ts';
import type { ChatLine } from './schemas.ts';
import type { ConversationEvent } from './state.ts';

const AVAILABILITY_NOTICES: Record<Exclude<Availability, 'paused'>, string> = {
  open: 'The item is available again.',
  held: 'The item is held for another buyer. If that falls through, this chat will say so.',
  sold: 'The item has been sold.',
  withdrawn: 'The item is no longer on sale.',
};

const quoteAll = (lines: string[]): string => lines.map((line) => `“${line}”`).join(' ');

/** The line that an event other than a message adds to the chat, if it adds one. */
export function newsOf(event: ConversationEvent, reader: Party): string | null {
  if (isDealEvent(event))
    return STEPS[event.event_type].tells
      ? describeEvent(event, { handling: 'courier', negotiationId: null }, reader)
      : null;
  const sellerHas = reader === 'seller' ? 'You have' : 'The seller has';
  switch (event.event_type) {
    case 'AVAILABILITY_CHANGED':
      return event.availability === 'paused'
        ? `${sellerHas} paused this listing.`
        : AVAILABILITY_NOTICES[event.availability];
    case 'PRICE_CHANGED':
      return `The asking price is now ${formatRupees(event.asking_price)}.`;
    case 'QUOTE_WITHDRAWN':
      return `${sellerHas} withdrawn the price of ${formatRupees(event.quote)}${event.had_grant ? ', and the condition agreed with it' : ''}. The price is ${formatRupees(event.asking_price)}.`;
    case 'LISTING_CHANGED':
      return [
        `${sellerHas} changed the listing.`,
        ...(event.has_other_photos ? ['Its photos have changed.'] : []),
        ...(event.added.length > 0 ? [`It now says: ${quoteAll(event.added)}`] : []),
        ...(event.removed.length > 0 ? [`It no longer says: ${quoteAll(event.removed)}`] : []),
      ].join(' ');
    case 'TAKEN_OVER':
      return `${sellerHas} joined the chat.`;
    case 'HANDED_BACK':
      return `${reader === 'seller' ? 'Your' : "The seller's"} agent is answering again.`;
    case 'DEMO_ENDED':
      return 'The demo ends here. A real buyer could now accept; the demo buyer holds nothing and buys nothing.';
    default:
      return null;
  }
}

export function chatLines(
  events: Numbered<ConversationEvent>[],
  messages: { id: string; text: string; risk: Risk; tricks: Trick[] }[],
  reader: Party,
  showsContacts: boolean,
): ChatLine[] {
  const unshown = new Map(messages.map((message) => [message.id, message]));
  return events.flatMap((event): ChatLine[] => {
    const plain = {
      seq: event.seq,
      at: event.at,
      message_id: null,
      reply_to: event.event_type === 'REPLIED' ? event.reply_to : null,
      action: null,
      price: null,
      is_blocked: false,
      is_masked: false,
      is_listing_change: event.event_type === 'LISTING_CHANGED',
      warnings: [],
    };
    if (!('message_id' in event)) {
      const text = newsOf(event, reader);
      return text === null ? [] : [{ ...plain, author: 'notice', text }];
    }
    // A message about a deal is in the stream twice when it was written in the chat.
    const message = unshown.get(event.message_id);
    if (!message) return [];
    unshown.delete(message.id);
    const writer = 'by' in event && event.by === 'seller' ? 'seller' : 'buyer';
    const { author, action, price } =
      event.event_type === 'REPLIED' ? event : ({ ...plain, author: writer } as const);
    const passedOn = author === 'agent' || showsContacts ? message.text : maskContacts(message.text);
    const text = author === reader ? message.text : passedOn;
    const warnings = reader === 'seller' && message.risk !== 'none' ? explainRisk(message.tricks) : [];
    return [
      {
        ...plain,
        author,
        action,
        price,
        text,
        warnings,
        message_id: message.id,
        is_blocked: message.risk === 'block',
        is_masked: passedOn !== message.text,
      },
    ];
  });
}
