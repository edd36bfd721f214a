import { and, desc, eq, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import {
  foldConversation,
  type ConversationEvent,
  type ConversationState,
} from '../shared/conversation/state.ts';
import { situationFrom, type Situation } from '../shared/conversation/situation.ts';
import type { Party } from '../shared/deal/events.ts';
import type { Numbered } from '../shared/events.ts';
import { maskListingText } from '../shared/listing/contacts.ts';
import type { Platform } from '../shared/listing/kinds.ts';
import { OFF_SALE_TITLE } from '../shared/listing/step-words.ts';
import type { NewNotice } from '../shared/notice/notice.ts';
import { DAY_MS } from '../shared/time.ts';
import { onlyRow, type Db } from './database.ts';
import { announceChange, readEvents } from './events.ts';
import {
  availabilityNow,
  detailsOnOffer,
  LISTING_COLUMNS,
  withListing,
  type ListingRow,
} from './listings.ts';
import { addNotices } from './notices.ts';
import { conversations, listings, messages } from './schema/listings.ts';

export type ConversationRow = typeof conversations.$inferSelect;
export type MessageRow = typeof messages.$inferSelect;

export interface Thread {
  conversation: ConversationRow;
  listing: ListingRow;
}

/** A conversation with all that its stream says. */
export interface Chat extends Thread {
  events: Numbered<ConversationEvent>[];
  state: ConversationState;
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

export async function getChat(db: Db, id: string): Promise<Chat> {
  const events = await readEvents<ConversationEvent>(db, id);
  return {
    ...onlyRow(await selectThreads(db, eq(conversations.id, id), 1)),
    events,
    state: foldConversation(events),
  };
}

/** Reads a chat under its listing's lock, for a write that must see the present price and state. */
export async function withChat<Result>(
  db: Db,
  id: string,
  work: (tx: Db, chat: Chat) => Promise<Result>,
): Promise<Result> {
  const { listingId } = onlyRow(await db.select().from(conversations).where(eq(conversations.id, id)));
  return withListing(db, listingId, async (tx) => work(tx, await getChat(tx, id)));
}

export function situationOf({ conversation, listing, state }: Chat, nowMs = Date.now()): Situation {
  const isYours = listing.heldBy === conversation.id;
  return situationFrom({ ...listing.draft, details: detailsOnOffer(listing) }, state, {
    availability: isYours ? 'yours' : availabilityNow(listing),
    dealId: isYours ? listing.dealId : null,
    daysOnSale: Math.max(0, Math.floor((nowMs - (listing.publishedAt?.getTime() ?? nowMs)) / DAY_MS)),
  });
}

export function buyerLabel({ buyerId, number }: ConversationRow): string {
  return buyerId === null ? 'The demo buyer' : `Buyer ${number}`;
}

/** The seller watches the demo buyer's chat, so it rings a bell only for an offer. */
export async function tellOfChat(
  tx: Db,
  { conversation, listing }: Thread,
  notices: NewNotice[],
): Promise<void> {
  const people = { buyer: conversation.buyerId, seller: listing.ownerId };
  const wanted = notices.filter((notice) => conversation.buyerId !== null || notice.kind === 'escalation');
  await addNotices(
    tx,
    {
      title: listing.doubts ? OFF_SALE_TITLE : maskListingText(listing.draft.details.title),
      dealId: null,
      conversationId: conversation.id,
      people,
    },
    wanted,
  );
}

export async function findBuyersConversation(
  db: Db,
  listingId: string,
  buyerId: string,
): Promise<ConversationRow | undefined> {
  const where = and(eq(conversations.listingId, listingId), eq(conversations.buyerId, buyerId));
  return (await selectThreads(db, where, 1))[0]?.conversation;
}

/** Call it inside `withListing`, which keeps the numbers in order. */
export async function insertConversation(
  tx: Db,
  id: string,
  listingId: string,
  buyerId: string | null,
  platform: Platform,
): Promise<void> {
  const number = (await countConversations(tx, listingId)) + 1;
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

export function countConversations(db: Db, listingId: string): Promise<number> {
  return db.$count(conversations, eq(conversations.listingId, listingId));
}

export function countDemos(db: Db, listingId: string): Promise<number> {
  return db.$count(conversations, and(eq(conversations.listingId, listingId), isNull(conversations.buyerId)));
}

const LISTED = 200;

export function threadsOfListing(db: Db, listingId: string): Promise<Thread[]> {
  return selectThreads(db, eq(conversations.listingId, listingId), LISTED);
}

export function threadsOfBuyer(db: Db, buyerId: string): Promise<Thread[]> {
  return selectThreads(db, eq(conversations.buyerId, buyerId), LISTED);
}

export function findThreads(db: Db, ids: string[]): Promise<Thread[]> {
  return selectThreads(db, inArray(conversations.id, ids), ids.length);
}

export async function insertMessage(db: Db, message: typeof messages.$inferInsert): Promise<void> {
  await db.insert(messages).values(message).onConflictDoNothing();
}

export async function updateMessage(db: Db, id: string, changes: Partial<MessageRow>): Promise<MessageRow> {
  return onlyRow(await db.update(messages).set(changes).where(eq(messages.id, id)).returning());
}

export async function getMessage(db: Db, id: string): Promise<MessageRow> {
  return onlyRow(await db.select().from(messages).where(eq(messages.id, id)));
}

export function messagesOf(db: Db, conversationId: string): Promise<MessageRow[]> {
  return db.select().from(messages).where(eq(messages.conversationId, conversationId));
}

export function countMessages(db: Db, conversationId: string, which: 'all' | 'flagged'): Promise<number> {
  const isCounted = which === 'flagged' ? ne(messages.risk, 'none') : undefined;
  return db.$count(messages, and(eq(messages.conversationId, conversationId), isCounted));
}
