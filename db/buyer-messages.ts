// A buyer's message is stored and shown before any workflow hears of it, and its answer is read back from here.
import { and, eq, sql } from 'drizzle-orm';
import type { Reply } from '../shared/conversation/state.ts';
import { keyed } from '../shared/events.ts';
import type { Paise } from '../shared/money.ts';
import { skimMessage } from '../shared/reader/read-message.ts';
import type { Language } from '../shared/reader/types.ts';
import { CHANGES_CHANNEL, onlyRow, type Db } from './database.ts';
import { appending } from './events.ts';
import { ON_SHOW } from './moderation/bars.ts';
import { conversations, messages } from './schema/listings.ts';
import { events } from './schema/system.ts';

/** Replies count too. It keeps a chat's view small and its workflow well inside Temporal's limits. */
export const MAX_MESSAGES = 600;

const HAS_ROOM = sql`(select count(*) from messages where conversation_id = conversations.id)
  + cardinality(conversations.unanswered) < ${MAX_MESSAGES}`;

export async function hasRoom(db: Db, conversationId: string): Promise<boolean> {
  return (await db.$count(conversations, and(eq(conversations.id, conversationId), HAS_ROOM))) > 0;
}

export interface NewMessage {
  id: string;
  conversationId: string;
  /** Null for the demo buyer. */
  buyerId: string | null;
  text: string;
  offerPaise: Paise | null;
  atMs: number;
}

/**
 * Returns the listing's id. It stores nothing and returns undefined if the chat is not this buyer's, is off show,
 * is full or has the message already. It does not take the listing's lock, so it waits for no other chat.
 */
export async function storeBuyerMessage(db: Db, message: NewMessage): Promise<string | undefined> {
  const { id, conversationId, buyerId, text, offerPaise, atMs } = message;
  const { language, risk, tricks } = skimMessage(text);
  // The seller sees the warning from the start. Whether to block is the agent's to say.
  const firstRisk = risk === 'none' ? 'none' : 'warn';
  const wrote = keyed({ event_type: 'BUYER_WROTE', message_id: id, language }, id, atMs);
  const allowed = db.$with('allowed', {}).as(sql`
    select owner_id from conversations join listings on listings.id = listing_id
    where conversations.id = ${conversationId} and buyer_id is not distinct from ${buyerId}
      and owner_id is distinct from buyer_id and (${ON_SHOW.listing} or held_by = conversations.id) and ${HAS_ROOM}`);
  const stored = db.$with('stored', {}).as(sql`
    insert into messages (id, conversation_id, text, offer_paise, risk, tricks)
    select ${id}, ${conversationId}, ${text}, ${offerPaise}, ${firstRisk}, ${sql.param(tricks, messages.tricks)}
    from allowed on conflict do nothing returning id`);
  const shown = db.$with('shown', {}).as(sql`
    select ${appending(conversationId, [wrote])}, pg_notify(${CHANGES_CHANNEL}, owner_id) from stored, allowed`);
  // The stream's lock is taken first and held, so the queue is in the stream's order.
  const [queued] = await db
    .with(allowed, stored, shown)
    .update(conversations)
    .set({ unanswered: sql`unanswered || ${id}::uuid`, isUnreadBySeller: true, updatedAt: new Date() })
    .where(and(eq(conversations.id, conversationId), sql`exists (select from shown)`))
    .returning({ listingId: conversations.listingId });
  return queued?.listingId;
}

export interface Outcome {
  isWaiting: boolean;
  language: Language | null;
  /** Null also when the agent left the message to the seller. */
  reply: Reply | null;
  text: string | null;
}

export async function outcomeOf(db: Db, conversationId: string, messageId: string): Promise<Outcome> {
  const rows = await db
    .select({
      isWaiting: sql<boolean>`${messageId} = any(${conversations.unanswered})`,
      language: sql<Language | null>`${conversations.folded} #>> '{state,language}'`,
      reply: sql<Reply | null>`${events.event}`,
      text: messages.text,
    })
    .from(conversations)
    .leftJoin(events, and(eq(events.streamId, conversations.id), eq(events.key, `REPLIED/${messageId}`)))
    .leftJoin(messages, sql`${messages.id} = (${events.event} ->> 'message_id')::uuid`)
    .where(eq(conversations.id, conversationId));
  return onlyRow(rows);
}
