import { and, desc, eq, getTableColumns, inArray, isNull, max, sql, type SQL } from 'drizzle-orm';
import {
  FOLD_FORMAT,
  foldConversation,
  type ConversationEvent,
  type ConversationState,
} from '../shared/conversation/state.ts';
import { situationFrom, type Situation } from '../shared/conversation/situation.ts';
import type { Party } from '../shared/deal/events.ts';
import { maskListingText } from '../shared/listing/contacts.ts';
import type { Platform } from '../shared/listing/kinds.ts';
import { OFF_SALE_TITLE } from '../shared/listing/step-words.ts';
import type { NewNotice } from '../shared/notice/notice.ts';
import { DAY_MS } from '../shared/time.ts';
import { onlyRow, type Db } from './database.ts';
import { announceChange } from './events.ts';
import { availabilityNow, detailsOnOffer, LISTING_COLUMNS, type ListingRow } from './listings.ts';
import { noticingParties } from './notices.ts';
import { conversations, listings, messages } from './schema/listings.ts';

export type ConversationRow = typeof conversations.$inferSelect;
export type MessageRow = typeof messages.$inferSelect;

export interface Thread {
  conversation: ConversationRow;
  listing: ListingRow;
}

/** A conversation with all that its stream says. */
export interface Chat extends Thread {
  state: ConversationState;
  /** The last event that `state` holds. */
  seq: number;
}

/** One statement reads the rows and the end of the stream, so the two agree. */
export const CHAT_COLUMNS = {
  conversation: conversations,
  listing: LISTING_COLUMNS,
  unfolded: sql<ConversationEvent[]>`(select coalesce(jsonb_agg(event order by seq), '[]') from events
    where stream_id = conversations.id and seq > case when (conversations.folded ->> 'format')::int = ${FOLD_FORMAT}
      then (conversations.folded ->> 'seq')::int else 0 end)`,
};

export function chatFrom({
  conversation,
  listing,
  unfolded,
}: Thread & { unfolded: ConversationEvent[] }): Chat {
  const folded = conversation.folded?.format === FOLD_FORMAT ? conversation.folded : null;
  const state = foldConversation(unfolded, folded?.state);
  return { conversation, listing, state, seq: (folded?.seq ?? 0) + unfolded.length };
}

function selectThreads(db: Db, where: SQL | undefined, limit: number): Promise<Thread[]> {
  return db
    .select({ conversation: conversations, listing: LISTING_COLUMNS })
    .from(conversations)
    .innerJoin(listings, eq(listings.id, conversations.listingId))
    .where(where)
    .orderBy(desc(conversations.updatedAt))
    .limit(limit);
}

export async function findThread(db: Db, id: string): Promise<Thread | undefined> {
  return (await selectThreads(db, eq(conversations.id, id), 1))[0];
}

export async function findChats(db: Db, which: SQL | undefined): Promise<Chat[]> {
  const rows = await db
    .select(CHAT_COLUMNS)
    .from(conversations)
    .innerJoin(listings, eq(listings.id, conversations.listingId))
    .where(which)
    .orderBy(desc(conversations.updatedAt));
  return rows.map(chatFrom);
}

export function getChats(db: Db, ids: string[]): Promise<Chat[]> {
  return findChats(db, inArray(conversations.id, ids));
}

export async function getChat(db: Db, id: string): Promise<Chat> {
  return onlyRow(await getChats(db, [id]));
}

/** Runs `work` under the lock of this chat's listing, for a write that must see the present price and state. */
export function withChatLocked<Result>(
  db: Db,
  id: string,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(
      sql`select from ${listings} where id = (select listing_id from ${conversations} where id = ${id}) for update`,
    );
    return work(tx);
  });
}

export function withChat<Result>(
  db: Db,
  id: string,
  work: (tx: Db, chat: Chat) => Promise<Result>,
): Promise<Result> {
  return withChatLocked(db, id, async (tx) => work(tx, await getChat(tx, id)));
}

export function situationOf({ conversation, listing, state }: Chat, nowMs = Date.now()): Situation {
  const isYours = listing.heldBy === conversation.id;
  return situationFrom({ ...listing.draft, details: detailsOnOffer(listing) }, state, {
    availability: isYours ? 'yours' : availabilityNow(listing),
    dealId: isYours ? listing.dealId : null,
    daysOnSale: Math.max(0, Math.floor((nowMs - (listing.publishedAt?.getTime() ?? nowMs)) / DAY_MS)),
  });
}

export function buyerLabel({ buyerId, number }: Pick<ConversationRow, 'buyerId' | 'number'>): string {
  return buyerId === null ? 'The demo buyer' : `Buyer ${number}`;
}

/** The seller watches the demo buyer's chat, so it rings a bell only for an offer. */
export function noticingChat(tx: Db, { conversation, listing }: Thread, notices: NewNotice[]): SQL[] {
  const people = { buyer: conversation.buyerId, seller: listing.ownerId };
  const wanted = notices.filter((notice) => conversation.buyerId !== null || notice.kind === 'escalation');
  const title = listing.doubts ? OFF_SALE_TITLE : maskListingText(listing.draft.details.title);
  return noticingParties(tx, { title, conversationId: conversation.id, people }, wanted);
}

export async function tellOfChat(tx: Db, thread: Thread, notices: NewNotice[]): Promise<void> {
  for (const statement of noticingChat(tx, thread, notices)) await tx.execute(statement);
}

export async function findBuyersConversation(
  db: Db,
  listingId: string,
  buyerId: string,
): Promise<ConversationRow | undefined> {
  const where = and(eq(conversations.listingId, listingId), eq(conversations.buyerId, buyerId));
  return (await db.select().from(conversations).where(where).orderBy(desc(conversations.updatedAt)))[0];
}

/** Call it inside `withListing`, which keeps the numbers in order. */
export async function insertConversation(
  tx: Db,
  id: string,
  listingId: string,
  buyerId: string | null,
  platform: Platform,
): Promise<void> {
  const number = sql`(select coalesce(max(number), 0) + 1 from ${conversations} where listing_id = ${listingId})`;
  await tx.insert(conversations).values({ id, listingId, buyerId, platform, number }).onConflictDoNothing();
}

export async function updateConversation(
  db: Db,
  id: string,
  changes: Partial<ConversationRow>,
): Promise<void> {
  await db
    .update(conversations)
    .set({ ...changes, updatedAt: new Date() })
    .where(eq(conversations.id, id));
}

/** Call it before reading the chat, so that nothing which comes in between counts as read. */
export async function markRead(
  db: Db,
  { conversation }: Thread,
  reader: Party,
  userId: string,
): Promise<void> {
  const { id, isUnreadByBuyer, isUnreadBySeller, hasUnseenChange } = conversation;
  if (!(reader === 'seller' ? isUnreadBySeller : isUnreadByBuyer || hasUnseenChange)) return;
  await db
    .update(conversations)
    .set(
      reader === 'seller' ? { isUnreadBySeller: false } : { isUnreadByBuyer: false, hasUnseenChange: false },
    )
    .where(eq(conversations.id, id));
  await announceChange(db, userId);
}

/** They are numbered without gaps. */
export async function countConversations(db: Db, listingId: string): Promise<number> {
  const [last] = await db
    .select({ number: max(conversations.number) })
    .from(conversations)
    .where(eq(conversations.listingId, listingId));
  return last?.number ?? 0;
}

export function countDemos(db: Db, listingId: string): Promise<number> {
  return db.$count(conversations, and(eq(conversations.listingId, listingId), isNull(conversations.buyerId)));
}

/** All of them, so that no buyer is out of the seller's reach. */
export function conversationsOfListing(
  db: Db,
  listingId: string,
): Promise<Omit<ConversationRow, 'folded'>[]> {
  const { folded: _unused, ...summary } = getTableColumns(conversations);
  return db
    .select(summary)
    .from(conversations)
    .where(eq(conversations.listingId, listingId))
    .orderBy(desc(conversations.updatedAt));
}

const LISTED = 200;

export function threadsOfBuyer(db: Db, buyerId: string): Promise<Thread[]> {
  return selectThreads(db, eq(conversations.buyerId, buyerId), LISTED);
}

export async function insertMessage(db: Db, message: typeof messages.$inferInsert): Promise<void> {
  await db.insert(messages).values(message).onConflictDoNothing();
}

export function findMessages(db: Db, ids: string[]): Promise<MessageRow[]> {
  return db.select().from(messages).where(inArray(messages.id, ids));
}

export async function getMessage(db: Db, id: string): Promise<MessageRow> {
  return onlyRow(await db.select().from(messages).where(eq(messages.id, id)));
}

export function messagesOf(db: Db, conversationId: string): Promise<MessageRow[]> {
  return db.select().from(messages).where(eq(messages.conversationId, conversationId));
}
