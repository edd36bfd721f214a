import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { NoticeKind } from '../../shared/notice/schemas.ts';
import { users } from './auth.ts';
import { instant } from './columns.ts';
import { deals } from './deals.ts';
import { conversations, messages } from './listings.ts';

/** What one person must hear of. The inbox, the badge and email all read these rows. */
export const notices = pgTable(
  'notices',
  {
    id: uuid().primaryKey().defaultRandom(),
    key: text().notNull().unique(),
    userId: text()
      .notNull()
      .references(() => users.id),
    kind: text().$type<NoticeKind>().notNull(),
    dealId: uuid().references(() => deals.id),
    conversationId: uuid().references(() => conversations.id),
    messageId: uuid().references(() => messages.id),
    /** The page that it is about, when that is no deal or chat. */
    path: text(),
    title: text().notNull(),
    text: text().notNull(),
    ask: text(),
    dueAt: instant(),
    /** Its step is still to be taken. */
    isOpen: boolean().notNull(),
    isSeen: boolean().notNull().default(false),
    isMailDue: boolean().notNull(),
    /** The clock's time and not the transaction's, so that notices written together keep their order. */
    createdAt: timestamp({ withTimezone: true })
      .notNull()
      .default(sql`clock_timestamp()`),
  },
  (table) => [
    index().on(table.userId, table.createdAt, table.id),
    index('notices_waiting')
      .on(table.userId)
      .where(sql`is_open or not is_seen`),
    index().on(table.dealId),
    index().on(table.conversationId),
    index('mail_due')
      .on(table.createdAt)
      .where(sql`is_mail_due`),
  ],
);
