import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  doublePrecision,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ColumnMapping } from '../../shared/catalog/columns.ts';
import type { Sale } from '../../shared/catalog/types.ts';
import type { Doubt } from '../../shared/moderation/doubts.ts';
import type { Preview } from '../../shared/shop/import/schemas.ts';
import type { StoredItem } from '../../shared/shop/item.ts';
import type { Looks } from '../../shared/shop/looks.ts';
import type { ShopResult } from '../../shared/shop/results.ts';
import type { ShopSettings } from '../../shared/shop/schemas.ts';
import { users } from './auth.ts';
import { createdAt, instant, paise } from './columns.ts';
import { negotiations } from './negotiations.ts';

const searchable = customType<{ data: string }>({ dataType: () => 'tsvector' });

export const shops = pgTable(
  'shops',
  {
    id: uuid().primaryKey(),
    ownerId: text()
      .notNull()
      .unique()
      .references(() => users.id),
    settings: jsonb().$type<ShopSettings>().notNull(),
    /** The version of its items that everyone sees. An import writes the next one, then moves this. */
    version: integer().notNull().default(0),
    /** Goes up with every import and every edit by hand. */
    revision: integer().notNull().default(0),
    importingId: uuid(),
    isPaused: boolean().notNull().default(false),
    takenDownFor: text(),
    /** What the screen noticed, until it is mended or approved. */
    doubts: jsonb().$type<Doubt[]>(),
    createdAt: createdAt(),
  },
  () => [uniqueIndex('one_shop_for_a_name').on(sql`lower(settings ->> 'name')`)],
);

/** The id of the photo of ours that an item shows, or null. */
export const PICTURE_ID = sql`substring(looks ->> 'image_url', '^/api/photos/(.{36})')`;

/** A row holds for its shop's versions from `fromVersion` up to, and not including, `toVersion`. */
export const items = pgTable(
  'items',
  {
    id: uuid().notNull(),
    shopId: uuid()
      .notNull()
      .references(() => shops.id),
    fromVersion: integer().notNull(),
    toVersion: integer(),
    key: text().notNull(),
    title: text().notNull(),
    description: text().notNull(),
    sku: text(),
    looks: jsonb().$type<Partial<Looks>>(),
    regularPricePaise: paise().notNull(),
    sale: jsonb().$type<Sale>(),
    costPaise: paise(),
    fileFloorPaise: paise(),
    handFloorPaise: paise(),
    hsn: text(),
    gstRatePercent: doublePrecision(),
    /** Variations that share one count share this. */
    stockKey: text().notNull(),
    fileStock: integer(),
    countedStock: integer(),
    countedAt: instant().notNull(),
    isListed: boolean().notNull(),
    isHiddenByHand: boolean().notNull().default(false),
    isPriceByHand: boolean().notNull().default(false),
    doubts: jsonb().$type<Doubt[]>(),
    /** Its function is written in the migration that adds `search_words`. */
    search: searchable().generatedAlwaysAs(sql`item_terms(shop_id, title, sku, description, looks)`),
  },
  (table) => [
    primaryKey({ columns: [table.id, table.fromVersion] }),
    unique().on(table.shopId, table.key, table.fromVersion),
    index().on(table.shopId, table.stockKey),
    index('replaced_items')
      .on(table.shopId)
      .where(sql`to_version is not null`),
    index('held_items')
      .on(table.shopId)
      .where(sql`doubts is not null`),
    index('variants')
      .on(table.shopId, sql`(looks ->> 'product_title')`)
      .where(sql`looks ->> 'product_title' is not null`),
    index('pictured_items')
      .on(PICTURE_ID)
      .where(sql`${PICTURE_ID} is not null`),
    // Every search reads the whole of the pending list.
    index('item_terms').using('gin', table.search).with({ gin_pending_list_limit: 512 }),
  ],
);

/** Every word that goods have been named by, for telling what a misspelt one means. Triggers fill it. */
export const searchWords = pgTable('search_words', { word: text().primaryKey() }, (table) => [
  index('near_spellings').using('gin', table.word.op('gin_trgm_ops')).with({ gin_pending_list_limit: 64 }),
]);

export const catalogImports = pgTable(
  'catalog_imports',
  {
    id: uuid().primaryKey(),
    shopId: uuid()
      .notNull()
      .references(() => shops.id),
    preview: jsonb().$type<Preview>().notNull(),
    /** The shop's, when the preview was made. It can be applied to no other. */
    revision: integer().notNull().default(0),
    mapping: json().$type<ColumnMapping>().notNull().default({}),
    chunks: integer().notNull(),
    chunksDone: integer().notNull().default(0),
    isDone: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.shopId)],
);

/** What a shop has said its files' columns hold. Not jsonb, which would lose their order. */
export const columnChoices = pgTable('column_choices', {
  shopId: uuid()
    .primaryKey()
    .references(() => shops.id),
  mapping: json().$type<ColumnMapping>().notNull(),
});

/** The items that an import will write, in pieces small enough that writing one never holds up another request. */
export const importChunks = pgTable(
  'import_chunks',
  {
    importId: uuid()
      .notNull()
      .references(() => catalogImports.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    items: jsonb().$type<StoredItem[]>().notNull(),
    /** Written by 0.1.0, and read only by the migration from it. */
    unlistedKeys: text().array(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.number] })],
);

export const auctionResults = pgTable(
  'auction_results',
  {
    id: uuid().primaryKey().defaultRandom(),
    negotiationId: uuid()
      .notNull()
      .references(() => negotiations.id),
    shopId: uuid()
      .notNull()
      .references(() => shops.id),
    /** What the shop was called in that auction. */
    sellerName: text().notNull().default(''),
    itemTitle: text().notNull(),
    quantity: integer().notNull().default(1),
    result: jsonb().$type<ShopResult>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.negotiationId, table.shopId), index().on(table.shopId, table.createdAt)],
);
