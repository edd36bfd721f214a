import {
  buyerLabel,
  getChat,
  messagesOf,
  situationOf,
  type Chat,
  type MessageRow,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { standingPrice } from '../../shared/conversation/haggle.ts';
import { noticeFor } from '../../shared/conversation/notices.ts';
import type { ChatLine, ConversationView } from '../../shared/conversation/schemas.ts';
import { maySeeContacts } from '../../shared/conversation/state.ts';
import { PHRASEBOOKS } from '../../shared/conversation/words/reply.ts';
import { formatRupees, toRupees } from '../../shared/money.ts';
import { maskContacts } from '../../shared/reader/contacts.ts';
import { explainRisk } from '../../shared/reader/trick-words.ts';
import { cardForBuyer, listingCard } from '../listings/views.ts';
import type { Role } from './access.ts';

function linesOf({ events, state }: Chat, messages: MessageRow[], role: Role): ChatLine[] {
  const byId = new Map(messages.map((message) => [message.id, message]));
  return events.flatMap((event): ChatLine[] => {
    const plain = {
      seq: event.seq,
      at: event.at,
      message_id: null,
      action: null,
      price: null,
      is_blocked: false,
      warnings: [],
    };
    if (event.event_type !== 'BUYER_WROTE' && event.event_type !== 'REPLIED') {
      const text = noticeFor(event, role === 'buyer');
      return text === null ? [] : [{ ...plain, author: 'notice', text }];
    }
    const message = byId.get(event.message_id);
    if (!message) return [];
    const { author, action, price } =
      event.event_type === 'REPLIED' ? event : { ...plain, author: 'buyer' as const };
    const isShownWhole = author === role || author === 'agent' || maySeeContacts(state);
    const warnings = role === 'seller' && message.risk !== 'none' ? explainRisk(message.tricks) : [];
    const text = isShownWhole ? message.text : maskContacts(message.text);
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
      },
    ];
  });
}

function contactFor({ conversation, listing, state }: Chat, role: Role): ConversationView['contact'] {
  const phone = role === 'buyer' ? conversation.sellerPhone : conversation.buyerPhone;
  const name =
    role === 'buyer' ? listing.draft.details.seller_name || 'The seller' : buyerLabel(conversation);
  return state.handover && maySeeContacts(state) && phone !== null ? { name, phone } : null;
}

export async function conversationView(db: Db, id: string, role: Role): Promise<ConversationView> {
  const chat = await getChat(db, id);
  const { conversation, listing, state, events } = chat;
  const { terms, haggle, availability } = situationOf(chat);
  const isOpen = availability === 'open';
  const standingPaise = standingPrice(terms, haggle);
  const quickReplies =
    state.choices.length > 0 ? state.choices.map(formatRupees) : PHRASEBOOKS[state.language].quickReplies;
  return {
    conversation_id: id,
    role,
    listing: role === 'buyer' ? cardForBuyer(listing) : listingCard(listing),
    seller_name: listing.draft.details.seller_name,
    buyer_label: buyerLabel(conversation),
    is_demo: conversation.buyerId === null,
    allows_handover: listing.draft.details.allows_handover,
    is_taken_over: state.isTakenOver,
    standing_price: isOpen ? toRupees(standingPaise) : null,
    is_agreed: isOpen && state.isAgreed && haggle.quotedPaise === standingPaise,
    escalation: state.escalation,
    quick_replies: isOpen && role === 'buyer' ? quickReplies : [],
    lines: linesOf(chat, await messagesOf(db, id), role),
    settlement: state.settlement,
    handover: state.handover,
    earlier_refunds: state.earlierSettlements.flatMap((deal) => deal.refunds),
    contact: contactFor(chat, role),
    shipment_id: state.shipmentId,
    seq: events.length,
  };
}
