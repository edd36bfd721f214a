import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  real,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Address } from '../../shared/address.ts';
import type { ConversationState } from '../../shared/conversation/state.ts';
import type { Draft } from '../../shared/listing/draft.ts';
import type { Category, Platform } from '../../shared/listing/kinds.ts';
import type { Outcome } from '../../shared/listing/memory.ts';
import type { ListingStatus } from '../../shared/listing/states.ts';
import type { Doubt } from '../../shared/moderation/doubts.ts';
import type { Risk, Trick } from '../../shared/reader/types.ts';
import { users } from './auth.ts';
import { createdAt, instant, paise } from './columns.ts';

export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (stored) => Buffer.from(stored),
});

/** What a seller is asked only once. */
export const profiles = pgTable('profiles', {
  ownerId: text()
    .primaryKey()
    .references(() => users.id),
  name: text().notNull().default(''),
  city: text().notNull().default(''),
  pickupAddress: jsonb().$type<Address>(),
  pickupAddressGivenAt: instant(),
});

export const photos = pgTable(
  'photos',
  {
    id: uuid().primaryKey(),
    ownerId: text()
      .notNull()
      .references(() => users.id),
    full: bytes().notNull(),
    thumbnail: bytes().notNull(),
    createdAt: createdAt(),
    /** When the sweep next looks at it, and what it found the last time. */
    lookAt: instant().notNull().defaultNow(),
    wasUnused: boolean().notNull().default(false),
  },
  (table) => [index().on(table.ownerId), index().on(table.lookAt)],
);

export const listings = pgTable(
  'listings',
  {
    id: uuid().primaryKey(),
    ownerId: text()
      .notNull()
      .references(() => users.id),
    status: text().$type<ListingStatus>().notNull().default('IDLE'),
    isSample: boolean().notNull().default(false),
    photoIds: uuid().array().notNull(),
    notes: text().notNull(),
    draft: jsonb().$type<Draft>().notNull(),
    /** Copied from the deal that holds the item or bought it, for the floor's constraint and for reading a chat. */
    heldBy: uuid(),
    dealId: uuid(),
    dealPaise: paise(),
    /** The start of its present spell on sale. Null for a draft. */
    publishedAt: instant(),
    /** For its seller to see. The listing's workflow keeps the timer. */
    expiresAt: instant(),
    takenDownFor: text(),
    /** What the screen noticed, until it is mended or approved. */
    doubts: jsonb().$type<Doubt[]>(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.ownerId, table.createdAt, table.id),
    index('listings_on_sale')
      .on(table.createdAt, table.id)
      .where(sql`status in ('WAITING_FOR_BUYER', 'NEGOTIATING')`),
    index('listing_terms')
      .using('gin', sql`listing_terms(draft -> 'details')`)
      .with({ fastupdate: false })
      .where(sql`status in ('WAITING_FOR_BUYER', 'NEGOTIATING')`),
    index('held_listings')
      .on(table.createdAt)
      .where(sql`doubts is not null`),
    check('never_under_the_floor', sql`deal_paise >= (draft #>> '{details,floor_price}')::bigint`),
  ],
);

export const conversations = pgTable(
  'conversations',
  {
    id: uuid().primaryKey(),
    listingId: uuid()
      .notNull()
      .references(() => listings.id),
    /** Null for the demo buyer. */
    buyerId: text().references(() => users.id),
    number: integer().notNull(),
    platform: text().$type<Platform>().notNull(),
    /** The buyer's messages that wait for the agent, oldest first. */
    unanswered: uuid().array().notNull().default([]),
    /** The stream up to `seq`, so that a long chat costs what a short one does. Null folds it from the start. */
    folded: jsonb().$type<{ format: number; seq: number; state: ConversationState }>(),
    // Copied from the stream, so that the desk need not fold every chat.
    /** The latest, unless it was taken back. */
    bestOfferPaise: paise(),
    escalatedUntil: instant(),
    wasBlocked: boolean().notNull().default(false),
    /** What this buyer has tried, and what the seller has let through. The second is null until they have. */
    tricks: text().array().$type<Trick[]>().notNull().default([]),
    allowedTricks: text().array().$type<Trick[]>(),
    isUnreadByBuyer: boolean().notNull().default(false),
    isUnreadBySeller: boolean().notNull().default(false),
    /** The goods are described differently since the buyer last read the chat. */
    hasUnseenChange: boolean().notNull().default(false),
    updatedAt: createdAt(),
  },
  (table) => [
    unique().on(table.listingId, table.number),
    index().on(table.buyerId, table.updatedAt),
    index('unanswered_chats')
      .on(table.id)
      .where(sql`unanswered <> '{}'`),
  ],
);

export const messages = pgTable(
  'messages',
  {
    id: uuid().primaryKey(),
    /** Null for a message about a shop's order. */
    conversationId: uuid().references(() => conversations.id),
    text: text().notNull(),
    /** An offer made with the button, which needs no reading. */
    offerPaise: paise(),
    risk: text().$type<Risk>().notNull().default('none'),
    tricks: text().array().$type<Trick[]>().notNull().default([]),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.conversationId)],
);

export const outcomes = pgTable(
  'outcomes',
  {
    listingId: uuid()
      .notNull()
      .references(() => listings.id),
    publishedAt: instant().notNull(),
    category: text().$type<Category>().notNull(),
    ending: text().$type<Outcome['ending']>().notNull(),
    platform: text().$type<Platform>().notNull(),
    askingPaise: paise().notNull(),
    finalPaise: paise(),
    days: real().notNull(),
  },
  (table) => [primaryKey({ columns: [table.listingId, table.publishedAt] })],
);
