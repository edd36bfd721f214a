import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, instant } from './columns.ts';
import { deals } from './deals.ts';
import { bytes } from './listings.ts';

/** Wrong passwords lock a Shiprocket account, so every process keeps to what any of them has learnt about one. */
export const courierLogins = pgTable('courier_logins', {
  /** A slow hash of the account and its password. */
  fingerprint: text().primaryKey(),
  /** Until then one process is trying it. */
  leasedUntil: instant().notNull(),
  refusedAt: instant(),
});

/** The courier's PDF, to stick on a parcel. */
export const labels = pgTable('labels', {
  awb: text().primaryKey(),
  dealId: uuid()
    .notNull()
    .references(() => deals.id),
  pdf: bytes().notNull(),
  createdAt: createdAt(),
});
