// What a listing's buyers are told when it changes. Call these inside `withListing`.
import { and, eq, isNotNull, ne, sql, type SQL } from 'drizzle-orm';
import { newsOf } from '../shared/conversation/lines.ts';
import { newsForBuyer } from '../shared/conversation/notices.ts';
import type { ConversationEventBody } from '../shared/conversation/state.ts';
import { keyed } from '../shared/events.ts';
import { changesToGoods } from '../shared/listing/changes.ts';
import { publicDetails } from '../shared/listing/contacts.ts';
import type { Details } from '../shared/listing/draft.ts';
import { toRupees } from '../shared/money.ts';
import { findChats, tellOfChat } from './conversations.ts';
import { CHANGES_CHANNEL, type Db } from './database.ts';
import { availabilityNow, getListing, type ListingRow, type Stamp } from './listings.ts';
import { closeEscalations, closeQuestions } from './notices.ts';
import { conversations } from './schema/listings.ts';

/** Every chat about a listing, except the one that holds it. */
function chatsOf({ id, heldBy }: ListingRow): SQL | undefined {
  return and(eq(conversations.listingId, id), heldBy === null ? undefined : ne(conversations.id, heldBy));
}

/** The news goes into each chat and marks it unread. A buyer who has an offer out also gets a notice. */
async function tellBuyers(
  tx: Db,
  listing: ListingRow,
  news: ConversationEventBody,
  stamp: Stamp,
  which = chatsOf(listing),
): Promise<void> {
  const told = keyed(news, stamp.key, stamp.atMs);
  const text = newsOf(told.event, 'buyer') ?? '';
  // The slow part comes first: from the next statement on, these buyers' messages wait for this transaction.
  for (const conversation of await tx
    .select()
    .from(conversations)
    .where(and(which, isNotNull(conversations.bestOfferPaise))))
    await tellOfChat(tx, { conversation, listing }, [newsForBuyer(`${conversation.id}/${told.key}`, text)]);
  await tx
    .select({
      told: sql`append_events(${conversations.id}, ${JSON.stringify([told])}::text::jsonb)`,
      woken: sql`pg_notify(${CHANGES_CHANNEL}, coalesce(${conversations.buyerId}, ''))`,
    })
    .from(conversations)
    .where(which);
  await tx
    .update(conversations)
    .set({
      isUnreadByBuyer: true,
      ...(news.event_type === 'LISTING_CHANGED' ? { hasUnseenChange: true } : {}),
    })
    .where(which);
}

/** Tells them if it can be had, when that has changed since it was `before`. */
export async function tellOfShowing(tx: Db, before: ListingRow, stamp: Stamp): Promise<void> {
  const listing = await getListing(tx, before.id);
  const availability = availabilityNow(listing);
  if (availability === availabilityNow(before)) return;
  // Streams before rows, which is the order in which a buyer's message locks them.
  await tellBuyers(tx, listing, { event_type: 'AVAILABILITY_CHANGED', availability }, stamp);
  const unasked = await tx
    .update(conversations)
    .set({ escalatedUntil: null })
    .where(and(eq(conversations.listingId, listing.id), isNotNull(conversations.escalatedUntil)))
    .returning({ id: conversations.id });
  await closeEscalations(
    tx,
    unasked.map(({ id }) => id),
  );
  if (availability === 'sold' || availability === 'withdrawn')
    await closeQuestions(tx, tx.select({ id: conversations.id }).from(conversations).where(chatsOf(listing)));
}

export async function tellOfChanges(
  tx: Db,
  listing: ListingRow,
  { details: before, photoIds, wasHeld }: { details: Details; photoIds: string[]; wasHeld: boolean },
  stamp: Stamp,
): Promise<void> {
  const { details } = listing.draft;
  const asking_price = toRupees(details.asking_price ?? 0);
  const floorPaise = details.floor_price ?? 0;
  const changes = changesToGoods(publicDetails(before), publicDetails(details));
  const has_other_photos = photoIds.toSorted().join() !== listing.photoIds.toSorted().join();
  if (changes || has_other_photos) {
    // Words that are off show must not reach buyers this way.
    const isQuoted = !wasHeld && listing.bars.length === 0;
    const news = { added: [], removed: [], ...(isQuoted && changes), has_other_photos };
    await tellBuyers(tx, listing, { event_type: 'LISTING_CHANGED', ...news }, stamp);
  }
  if (details.asking_price !== before.asking_price)
    await tellBuyers(tx, listing, { event_type: 'PRICE_CHANGED', asking_price }, stamp);
  if (floorPaise <= (before.floor_price ?? 0)) return;

  for (const { conversation, state } of await findChats(tx, chatsOf(listing))) {
    const { quotedPaise } = state.haggle;
    if (quotedPaise === null || quotedPaise >= floorPaise) continue;
    const news = {
      event_type: 'QUOTE_WITHDRAWN',
      quote: toRupees(quotedPaise),
      asking_price,
      had_grant: state.grantedIds.length > 0,
    } as const;
    await tellBuyers(tx, listing, news, stamp, eq(conversations.id, conversation.id));
  }
}
