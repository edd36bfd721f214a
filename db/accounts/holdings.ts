// Every table that leads to a user, and what a deleted account leaves in it. A test fails on one that is missing.
import { and, eq, inArray, isNotNull, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { ERASED_ADDRESS, ERASED_NAME, ERASED_TEXT, erasedDraft } from '../../shared/account/deletion.ts';
import { emptyDraft } from '../../shared/listing/draft.ts';
import type { Db } from '../database.ts';
import { updateListing } from '../listings.ts';
import { accounts, agentKeys, sessions, verifications } from '../schema/auth.ts';
import { labels } from '../schema/courier.ts';
import { dealEvents, deals, deliveryAddresses, payments, pickups } from '../schema/deals.ts';
import { remarks, reservations } from '../schema/deals.ts';
import { ledger } from '../schema/ledger.ts';
import { conversations, listings, messages, outcomes, photos, profiles } from '../schema/listings.ts';
import { itemTakedowns, reports } from '../schema/moderation.ts';
import { negotiations } from '../schema/negotiations.ts';
import { notices } from '../schema/notices.ts';
import { papers } from '../schema/papers.ts';
import { payoutAccounts } from '../schema/payout-accounts.ts';
import { auctionResults, catalogImports, columnChoices, importChunks } from '../schema/shops.ts';
import { items, shops } from '../schema/shops.ts';
import { events } from '../schema/system.ts';

export interface Holding {
  table: PgTable;
  /** Removes what is personal. Rows that still name the user then pass to a nameless stand-in. Null keeps all. */
  erase: ((tx: Db, userId: string) => Promise<unknown>) | null;
}

type Ids = (userId: string) => SQLWrapper;

const idsOf =
  (table: PgTable, owner: PgColumn): Ids =>
  (userId) =>
    sql`(select id from ${table} where ${owner} = ${userId})`;
const [bought, sold] = [idsOf(deals, deals.buyerId), idsOf(deals, deals.sellerId)];
const [listed, shop] = [idsOf(listings, listings.ownerId), idsOf(shops, shops.ownerId)];
const chatsAsBuyer = idsOf(conversations, conversations.buyerId);
const chatsAsSeller: Ids = (userId) =>
  sql`(select id from ${conversations} where listing_id in ${listed(userId)})`;
const allDeals: Ids = (userId) => sql`(${bought(userId)} union ${sold(userId)})`;
const allChats: Ids = (userId) => sql`(${chatsAsBuyer(userId)} union ${chatsAsSeller(userId)})`;

function deleted(column: PgColumn, among?: Ids): Holding {
  const { table } = column;
  return {
    table,
    erase: (tx, userId) =>
      tx.delete(table).where(among ? inArray(column, among(userId)) : eq(column, userId)),
  };
}

function kept(table: PgTable): Holding {
  return { table, erase: null };
}

/** Only a deal's events say which party wrote what. */
function writtenInDeals(field: 'message_id' | 'remark_id', userId: string): SQL {
  return sql`(select (event ->> ${field})::uuid from ${dealEvents} where event ->> ${field} is not null and (
    (event ->> 'by' = 'buyer' and deal_id in ${bought(userId)}) or
    (event ->> 'by' = 'seller' and deal_id in ${sold(userId)})))`;
}

function eraseMessages(tx: Db, userId: string): Promise<unknown> {
  const isSellers = sql`exists (select from ${events} where stream_id = ${messages.conversationId}
    and event ->> 'message_id' = ${messages.id}::text
    and (event ->> 'event_type' = 'REPLIED' or event ->> 'by' = 'seller'))`;
  return tx
    .update(messages)
    .set({ text: ERASED_TEXT })
    .where(
      or(
        and(inArray(messages.conversationId, chatsAsBuyer(userId)), sql`not ${isSellers}`),
        and(inArray(messages.conversationId, chatsAsSeller(userId)), isSellers),
        inArray(messages.id, writtenInDeals('message_id', userId)),
      ),
    );
}

async function eraseNotices(tx: Db, userId: string): Promise<void> {
  await tx.delete(notices).where(eq(notices.userId, userId));
  // The other party's notices quote this one's words, and may ask for an answer that nobody would read.
  await tx
    .update(notices)
    .set({
      text: sql`regexp_replace(text, '(?<!The reason: )“.*”', '“…”')`,
      isOpen: sql`is_open and deal_id is not null`,
    })
    .where(or(inArray(notices.conversationId, allChats(userId)), inArray(notices.dealId, allDeals(userId))));
}

async function eraseListings(tx: Db, userId: string): Promise<void> {
  const empty = emptyDraft({ seller_name: '', city: '' }, () => 0);
  for (const { id, draft } of await tx.select().from(listings).where(eq(listings.ownerId, userId)))
    await updateListing(tx, id, { notes: '', photoIds: [], doubts: null, draft: erasedDraft(draft, empty) });
}

async function eraseEvents(tx: Db, userId: string): Promise<void> {
  await tx.delete(events).where(inArray(events.streamId, listed(userId)));
  await tx
    .update(events)
    .set({ event: sql`event || '{"added": [], "removed": []}'` })
    .where(
      and(inArray(events.streamId, chatsAsSeller(userId)), sql`event ->> 'event_type' = 'LISTING_CHANGED'`),
    );
}

/** The contract stays for the other party. A shop's name is a trader's, and is on its invoices too. */
async function eraseDeals(tx: Db, userId: string): Promise<void> {
  const isSale = eq(deals.sellerId, userId);
  await tx.update(deals).set({ buyerPhone: null }).where(eq(deals.buyerId, userId));
  await tx
    .update(deals)
    .set({ sellerPhone: null, goods: sql`goods || '{"photoId": null}'` })
    .where(isSale);
  await tx
    .update(deals)
    .set({ sellerName: ERASED_NAME })
    .where(and(isSale, isNotNull(deals.listingId)));
}

/** The row stays, since an auction under way may still write the shop's result. Its name is free again. */
function eraseShop(tx: Db, userId: string): Promise<unknown> {
  const terms = {
    max_drop_percent: 0,
    eagerness: 'firm',
    delivery_options: [],
    warranty_options: [],
    addons: [],
  };
  const settings = sql`${JSON.stringify(terms)}::text::jsonb || jsonb_build_object('name', id)`;
  return tx.update(shops).set({ settings, isPaused: true, doubts: null }).where(eq(shops.ownerId, userId));
}

/** A table comes before those that it refers to, where both lose rows. */
export const HOLDINGS: Holding[] = [
  deleted(sessions.userId),
  deleted(accounts.userId),
  deleted(verifications.value),
  deleted(agentKeys.ownerId),
  deleted(profiles.ownerId),
  deleted(photos.ownerId),
  deleted(payoutAccounts.ownerId),
  { table: notices, erase: eraseNotices },
  // The operator still hears of what was reported.
  {
    table: reports,
    erase: (tx, userId) => tx.update(reports).set({ words: '' }).where(eq(reports.reporterId, userId)),
  },

  { table: listings, erase: eraseListings },
  deleted(outcomes.listingId, listed),
  kept(conversations),
  { table: messages, erase: eraseMessages },
  { table: events, erase: eraseEvents },

  { table: shops, erase: eraseShop },
  deleted(items.shopId, shop),
  deleted(itemTakedowns.shopId, shop),
  deleted(columnChoices.shopId, shop),
  deleted(auctionResults.shopId, shop),
  deleted(catalogImports.shopId, shop),
  // They go with their import.
  kept(importChunks),

  {
    table: negotiations,
    erase: (tx, userId) =>
      tx
        .update(negotiations)
        .set({ clientAddress: null, market: null, request: sql`request || '{"product": ""}'` })
        .where(eq(negotiations.ownerId, userId)),
  },
  { table: deals, erase: eraseDeals },
  {
    table: reservations,
    erase: (tx, userId) =>
      tx
        .update(reservations)
        .set({ clientAddress: null })
        .where(inArray(reservations.dealId, bought(userId))),
  },
  {
    table: deliveryAddresses,
    erase: (tx, userId) =>
      tx
        .update(deliveryAddresses)
        .set({ address: ERASED_ADDRESS })
        .where(inArray(deliveryAddresses.dealId, bought(userId))),
  },
  {
    table: pickups,
    erase: (tx, userId) =>
      tx
        .update(pickups)
        .set({ address: ERASED_ADDRESS })
        .where(inArray(pickups.dealId, sold(userId))),
  },
  {
    table: remarks,
    erase: (tx, userId) =>
      tx
        .update(remarks)
        .set({ text: sql`case when ${ne(remarks.text, '')} then ${ERASED_TEXT} else '' end`, photoIds: [] })
        .where(inArray(remarks.id, writtenInDeals('remark_id', userId))),
  },
  deleted(labels.dealId, allDeals),

  // The books, which the law has us keep.
  kept(dealEvents),
  kept(payments),
  kept(ledger),
  kept(papers),
];
