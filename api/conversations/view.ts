import { buyerLabel, getChat, messagesOf, situationOf } from '../../db/conversations.ts';
import { findDeals } from '../../db/deals/read.ts';
import { readEvents } from '../../db/events.ts';
import { detailsOnOffer } from '../../db/listings.ts';
import { openQuestions } from '../../db/notices.ts';
import { standingPrice } from '../../shared/conversation/haggle.ts';
import { chatLines } from '../../shared/conversation/lines.ts';
import type { ConversationView } from '../../shared/conversation/schemas.ts';
import type { ConversationEvent } from '../../shared/conversation/state.ts';
import { isOfferWaiting, namedPrice } from '../../shared/conversation/unsettled.ts';
import { PHRASEBOOKS } from '../../shared/conversation/words/reply.ts';
import { maySeeContacts } from '../../shared/deal/deal.ts';
import type { Party } from '../../shared/deal/events.ts';
import { handoverOf, settlementOf } from '../../shared/deal/summaries.ts';
import { contactFor, dealCard } from '../../shared/deal/view.ts';
import { maskListingText } from '../../shared/listing/contacts.ts';
import { formatRupees, toRupees, toRupeesOrNull } from '../../shared/money.ts';
import type { ApiContext } from '../context.ts';
import { cardForBuyer, cardForSeller } from '../listings/views.ts';

export async function conversationView(
  { db, now }: ApiContext,
  id: string,
  role: Party,
): Promise<ConversationView> {
  const chat = await getChat(db, id);
  const deals = await findDeals(db, 'conversationId', [id]);
  const [latest, ...earlier] = deals;
  const { conversation, listing, state, seq } = chat;
  const events = (await readEvents<ConversationEvent>(db, id)).slice(0, seq);
  const { terms, haggle, availability } = situationOf(chat);
  const isOpen = availability === 'open';
  const standingPaise = standingPrice(terms, haggle);
  const quickReplies =
    state.choices.length > 0 ? state.choices.map(formatRupees) : PHRASEBOOKS[state.language].quickReplies;
  const showsContacts = latest !== undefined && maySeeContacts(latest.deal);
  const lines = chatLines(events, await messagesOf(db, id), role, showsContacts);
  return {
    conversation_id: id,
    role,
    listing: role === 'buyer' ? cardForBuyer(listing) : cardForSeller(listing),
    seller_name: listing.doubts ? '' : maskListingText(listing.draft.details.seller_name),
    buyer_label: buyerLabel(conversation),
    is_demo: conversation.buyerId === null,
    allows_handover: listing.draft.details.allows_handover,
    allows_courier: detailsOnOffer(listing).allows_courier ?? true,
    is_taken_over: state.isTakenOver,
    standing_price: isOpen ? toRupees(standingPaise) : null,
    is_agreed: isOpen && state.isAgreed && haggle.quotedPaise === standingPaise,
    escalation: state.escalation,
    offer: haggle.offer && {
      price: toRupees(haggle.offer.paise),
      condition:
        lines.find(({ message_id }) => message_id !== null && message_id === haggle.offer?.conditionId)
          ?.text ?? null,
    },
    is_offer_waiting: isOpen && isOfferWaiting(terms, state),
    named_price: isOpen ? toRupeesOrNull(namedPrice(terms, state)) : null,
    open_questions: role === 'seller' ? await openQuestions(db, id) : [],
    unanswered: conversation.unanswered,
    quick_replies: isOpen && role === 'buyer' ? quickReplies : [],
    lines,
    deals: deals.map((stored) => dealCard(stored, role, now())),
    settlement: latest ? settlementOf(latest.deal, role) : null,
    handover: latest ? handoverOf(latest.deal, role) : null,
    earlier_refunds: earlier.toReversed().flatMap(({ deal }) => deal.refunds),
    contact: latest ? contactFor(latest, role) : null,
    shipment_id: latest?.deal.shipment?.id ?? null,
    seq,
  };
}
