import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ReportReason } from '../../shared/moderation/reports.ts';
import { users } from './auth.ts';
import { createdAt } from './columns.ts';
import { shops } from './shops.ts';

/** Kept apart from the items, and by more than their ids, so that it outlasts editing, deleting and importing them. */
export const itemTakedowns = pgTable(
  'item_takedowns',
  {
    id: uuid().primaryKey(),
    shopId: uuid()
      .notNull()
      .references(() => shops.id),
    /** Of all the product's variants. */
    itemIds: uuid().array().notNull(),
    itemKeys: text().array().notNull(),
    /** In lower case. */
    productName: text().notNull(),
    reason: text().notNull(),
  },
  (table) => [index().on(table.shopId)],
);

export const reports = pgTable(
  'reports',
  {
    id: uuid().primaryKey(),
    reporterId: text()
      .notNull()
      .references(() => users.id),
    /** A listing, an item, a shop or a chat. */
    subjectId: uuid().notNull(),
    /** What the reporter knew it as. */
    title: text().notNull(),
    reason: text().$type<ReportReason>().notNull(),
    words: text().notNull(),
    isOpen: boolean().notNull().default(true),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex('one_open_report')
      .on(table.subjectId, table.reporterId)
      .where(sql`is_open`),
    index().on(table.reporterId),
  ],
);
