import { buyerLabel, getChat, threadsForInbox, type Thread } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { findShipment, readProgress } from '../../db/shipments.ts';
import type { InboxEntry } from '../../shared/listing/schemas.ts';
import { toRupeesOrNull } from '../../shared/money.ts';
import { SHIPMENT_WORDS } from '../../shared/shipment/states.ts';

type News = Pick<InboxEntry, 'text' | 'expires_at'>;

const UNSEEN = {
  blocked: 'Your agent blocked a message that looks like a scam.',
  question: 'They wrote something that your agent could not answer from the listing.',
};

async function dealNews(db: Db, conversationId: string, dealId: string): Promise<News> {
  const shipment = await findShipment(db, 'dealId', dealId);
  if (shipment) {
    const { status, expires_at } = await readProgress(db, shipment.id);
    if (status === 'AWAITING_SLOT')
      return { text: 'Paid, with a test payment. Choose a pickup time.', expires_at };
    return { text: `${SHIPMENT_WORDS[status]}.`, expires_at: null };
  }
  const { handover, settlement } = (await getChat(db, conversationId)).state;
  if (handover?.deal_id !== dealId)
    return { text: 'Accepted. The item is held while they pay.', expires_at: settlement?.expires_at ?? null };
  const text =
    handover.status === 'REQUESTED'
      ? 'They want to collect it. Confirm them to swap contacts.'
      : 'Meet them, then mark it paid and handed over.';
  return { text, expires_at: handover.expires_at };
}

async function entryFor(db: Db, { conversation, listing }: Thread): Promise<InboxEntry> {
  const { id, escalatedUntil, bestOfferPaise } = conversation;
  const about = {
    listing_id: listing.id,
    conversation_id: id,
    title: listing.draft.details.title,
    buyer_label: buyerLabel(conversation),
  };
  if (listing.heldBy === id && listing.dealId !== null) {
    return {
      ...about,
      kind: 'deal',
      amount: toRupeesOrNull(listing.dealPaise),
      ...(await dealNews(db, id, listing.dealId)),
    };
  }
  if (escalatedUntil) {
    const text = 'Your agent has countered three times, and asks you.';
    return {
      ...about,
      kind: 'escalation',
      amount: toRupeesOrNull(bestOfferPaise),
      expires_at: escalatedUntil.toISOString(),
      text,
    };
  }
  const kind = conversation.unseen ?? 'question';
  return { ...about, kind, amount: null, expires_at: null, text: UNSEEN[kind] };
}

export async function readInbox(db: Db, ownerId: string): Promise<InboxEntry[]> {
  const entries = [];
  for (const thread of await threadsForInbox(db, ownerId)) entries.push(await entryFor(db, thread));
  return entries;
}
