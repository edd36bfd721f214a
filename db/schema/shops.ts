import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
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
import type { CatalogItem, Sale } from '../../shared/catalog/types.ts';
import type { ShopResult } from '../../shared/shop/results.ts';
import type { CatalogImport, ShopSettings } from '../../shared/shop/schemas.ts';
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
    importingId: uuid(),
    createdAt: createdAt(),
  },
  () => [uniqueIndex('one_shop_for_a_name').on(sql`lower(settings ->> 'name')`)],
);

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
    regularPricePaise: paise().notNull(),
    sale: jsonb().$type<Sale>(),
    costPaise: paise(),
    fileFloorPaise: paise(),
    handFloorPaise: paise(),
    /** Variations that share one count share this. */
    stockKey: text().notNull(),
    /** The count in the last file, by which an import tells whether the shop has counted again. */
    fileStock: integer(),
    /** On hand is this, less what was collected since `countedAt`. Null when uncounted. */
    countedStock: integer(),
    countedAt: instant().notNull(),
    isListed: boolean().notNull(),
    isHiddenByHand: boolean().notNull().default(false),
    search: searchable().generatedAlwaysAs(
      sql`setweight(to_tsvector('english', title || ' ' || coalesce(sku, '')), 'A') || to_tsvector('english', left(description, 200))`,
    ),
  },
  (table) => [
    primaryKey({ columns: [table.id, table.fromVersion] }),
    unique().on(table.shopId, table.key, table.fromVersion),
    index().on(table.shopId, table.stockKey),
    index('replaced_items')
      .on(table.shopId)
      .where(sql`to_version is not null`),
    index().using('gin', table.search),
  ],
);

export const catalogImports = pgTable(
  'catalog_imports',
  {
    id: uuid().primaryKey(),
    shopId: uuid()
      .notNull()
      .references(() => shops.id),
    preview: jsonb().$type<Omit<CatalogImport, 'import_id' | 'status' | 'progress'>>().notNull(),
    chunks: integer().notNull(),
    chunksDone: integer().notNull().default(0),
    isDone: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.shopId)],
);

/** A file's rows, in pieces small enough that writing one never holds up another request. */
export const importChunks = pgTable(
  'import_chunks',
  {
    importId: uuid()
      .notNull()
      .references(() => catalogImports.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    items: jsonb().$type<CatalogItem[]>().notNull(),
    /** Rows that the file has but that cannot be sold. Their items go off sale. */
    unlistedKeys: text().array().notNull(),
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
    itemTitle: text().notNull(),
    result: jsonb().$type<ShopResult>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.negotiationId, table.shopId), index().on(table.shopId, table.createdAt)],
);
