import { sql } from 'drizzle-orm';
import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { DealState } from '../../shared/settlement/disposition.ts';
import type { RefundReason } from '../../shared/settlement/schemas.ts';
import { createdAt, instant, paise } from './columns.ts';

/** A contract, stored when its buyer authorizes it or when it ends. */
export const deals = pgTable(
  'deals',
  {
    id: uuid().primaryKey(),
    /** The negotiation or conversation that made it, which is also its workflow's id. */
    streamId: uuid().notNull(),
    runId: text().notNull(),
    amountPaise: paise().notNull(),
    state: text().$type<DealState>().notNull().default('open'),
    orderId: text().unique(),
    linkId: text().unique(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.createdAt)],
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
    refundAskedAt: instant(),
    refundedAt: instant(),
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
  ],
);
