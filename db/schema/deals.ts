import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Address } from '../../shared/address.ts';
import type { Goods, Handling, Promises } from '../../shared/deal/contract.ts';
import type { DealEvent, RefundReason } from '../../shared/deal/events.ts';
import type { Parcel } from '../../shared/deal/parcel-schemas.ts';
import type { PayoutStatus } from '../../shared/deal/payout.ts';
import type { DealStatus, ReservationState } from '../../shared/deal/states.ts';
import type { SellerTax } from '../../shared/tax/gst.ts';
import { users } from './auth.ts';
import { createdAt, instant, paise } from './columns.ts';
import { conversations, listings } from './listings.ts';
import { negotiations } from './negotiations.ts';

export const deals = pgTable(
  'deals',
  {
    // The contract, written once.
    id: uuid().primaryKey(),
    negotiationId: uuid().references(() => negotiations.id),
    conversationId: uuid().references(() => conversations.id),
    listingId: uuid().references(() => listings.id),
    handling: text().$type<Handling>().notNull(),
    buyerName: text().notNull(),
    sellerName: text().notNull(),
    isDemo: boolean().notNull(),
    isLive: boolean().notNull().default(false),
    goods: jsonb().$type<Goods>().notNull(),
    quantity: integer().notNull(),
    amountPaise: paise().notNull(),
    promises: jsonb().$type<Promises>().notNull(),
    tax: jsonb().$type<SellerTax>(),
    /** Null when it was made with no sign-in: it then belongs to whoever holds its id. */
    buyerId: text().references(() => users.id),
    /** Null for a simulated seller. */
    sellerId: text().references(() => users.id),
    createdAt: createdAt(),

    /** For a hand-over. Each is shown to the other person only once the seller has confirmed. */
    buyerPhone: text(),
    sellerPhone: text(),
    /** Stored as soon as Razorpay names them, even if the deal has ended meanwhile. */
    orderId: text().unique(),
    linkId: text().unique(),

    // Copied from the stream, to find deals by.
    status: text().$type<DealStatus>().notNull(),
    isOpen: boolean().notNull(),
    dueAt: instant(),
    shipmentId: uuid().unique(),
    awb: text().unique(),
    /** It has changed since its workflow last read it. */
    isUnheard: boolean().notNull().default(false),
    payoutStatus: text().$type<PayoutStatus>().notNull().default('NONE'),
    /** Its payout's workflow has something to do or to find out. */
    isPayoutDue: boolean().notNull().default(false),
    /** The seller's share has reached their bank. */
    isSettled: boolean().notNull().default(false),
    needsPerson: boolean().notNull().default(false),
    starsFromBuyer: integer(),
    starsFromSeller: integer(),
    wasShippedOnTime: boolean(),
  },
  (table) => [
    index().on(table.createdAt),
    index().on(table.buyerId, table.createdAt, table.id),
    index().on(table.sellerId, table.createdAt, table.id),
    index().on(table.negotiationId),
    uniqueIndex('one_deal_for_a_negotiation')
      .on(table.negotiationId)
      .where(sql`status <> 'DECLINED'`),
    index().on(table.conversationId),
    index().on(table.listingId),
    index('deals_under_way')
      .on(table.id)
      .where(sql`is_open or is_unheard`),
    index('deals_needing_a_person')
      .on(table.createdAt)
      .where(sql`needs_person`),
    index('payouts_due')
      .on(table.id)
      .where(sql`is_payout_due or payout_status = 'WAITING_FOR_ACCOUNT'`),
  ],
);

/** A deal's stream. A negotiation shares its id with its first deal, so these are apart from the other events. */
export const dealEvents = pgTable(
  'deal_events',
  {
    dealId: uuid()
      .notNull()
      .references(() => deals.id),
    seq: integer().notNull(),
    /** The request in which a person asked for it. */
    requestId: uuid(),
    event: jsonb().$type<DealEvent>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.dealId, table.seq] }),
    unique().on(table.dealId, table.requestId),
    index('tracking_numbers')
      .on(sql`(event ->> 'awb')`)
      .where(sql`event ->> 'awb' is not null`),
  ],
);

/** The units that one deal keeps from other buyers, of a shop's item or of a listing, which is stock of one. */
export const reservations = pgTable(
  'reservations',
  {
    dealId: uuid()
      .primaryKey()
      .references(() => deals.id),
    /** The shop or the listing. With `stockKey` it names the count that the units come out of. */
    sourceId: uuid().notNull(),
    stockKey: text().notNull(),
    /** The shop's item, or the listing. */
    itemId: uuid().notNull(),
    quantity: integer().notNull(),
    state: text().$type<ReservationState>().notNull().default('reserved'),
    clientAddress: text(),
    createdAt: createdAt(),
    /** When it ended without ever being paid for. */
    lapsedAt: instant(),
    collectedAt: instant(),
    returnedAt: instant(),
  },
  (table) => [
    index().on(table.sourceId, table.stockKey),
    index().on(table.itemId),
    index().on(table.lapsedAt),
    index('unpaid_reservations')
      .on(table.createdAt)
      .where(sql`state = 'reserved'`),
    uniqueIndex('one_buyer_for_a_listing')
      .on(table.itemId)
      .where(sql`source_id = item_id and state in ('reserved', 'committed')`),
    check('some_units', sql`quantity > 0`),
  ],
);

/** Every captured payment that we know of. With no refund reason, it pays for its deal. */
export const payments = pgTable(
  'payments',
  {
    id: text().primaryKey(),
    dealId: uuid()
      .notNull()
      .references(() => deals.id),
    amountPaise: paise().notNull(),
    refundReason: text().$type<RefundReason>(),
    refundPaise: paise().notNull().default(0),
    refundFailedAt: instant(),
    refundedAt: instant(),
    /** The refunds and disputes that Razorpay listed for it at the last look. */
    seen: text().array().notNull().default([]),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.dealId),
    uniqueIndex('one_payment_for_a_deal')
      .on(table.dealId)
      .where(sql`refund_reason is null`),
    index('refunds_owed')
      .on(table.createdAt)
      .where(sql`refund_reason is not null and refunded_at is null`),
    check('refund_within_payment', sql`refund_paise between 0 and amount_paise`),
  ],
);

/** Every address that a buyer has given. The stream says which one stands. */
export const deliveryAddresses = pgTable(
  'delivery_addresses',
  {
    id: uuid().primaryKey(),
    dealId: uuid()
      .notNull()
      .references(() => deals.id),
    address: jsonb().$type<Address>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.dealId)],
);

/** What a party wrote and showed with a step about a problem. */
export const remarks = pgTable(
  'remarks',
  {
    id: uuid().primaryKey(),
    dealId: uuid()
      .notNull()
      .references(() => deals.id),
    text: text().notNull(),
    photoIds: uuid().array().notNull(),
  },
  (table) => [index().on(table.dealId), index().using('gin', table.photoIds)],
);

/** A pickup that a seller asked for. Each is its own order with the courier. */
export const pickups = pgTable('pickups', {
  id: uuid().primaryKey(),
  dealId: uuid()
    .notNull()
    .references(() => deals.id),
  date: text().notNull(),
  address: jsonb().$type<Address>().notNull(),
  parcel: jsonb().$type<Parcel>().notNull(),
  ewaybillNo: text(),
});
