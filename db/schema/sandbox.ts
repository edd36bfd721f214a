import { bigint, bigserial, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

/** The stand-in providers' books: one row for each order, payment, refund, link or parcel, as they would send it. */
export const sandboxRecords = pgTable(
  'sandbox_records',
  {
    id: text().primaryKey(),
    position: bigserial({ mode: 'number' }),
    kind: text().notNull(),
    /** What records of this kind are looked up by: a receipt, or the id of their parent. */
    reference: text(),
    createdAtSeconds: bigint({ mode: 'number' }).notNull(),
    body: jsonb().notNull(),
  },
  (table) => [index().on(table.kind, table.reference), index().on(table.kind, table.position)],
);

/** Webhooks that the stand-ins have yet to deliver. */
export const sandboxWebhooks = pgTable(
  'sandbox_webhooks',
  {
    id: bigserial({ mode: 'number' }).primaryKey(),
    path: text().notNull(),
    headers: jsonb().$type<Record<string, string>>().notNull(),
    body: text().notNull(),
    attempts: integer().notNull().default(0),
    dueAt: instant().notNull(),
  },
  (table) => [index().on(table.dueAt)],
);
