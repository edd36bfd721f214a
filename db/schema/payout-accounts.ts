import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { AccountStatus, BusinessType } from '../../shared/payout-account/standing.ts';
import { users } from './auth.ts';
import { createdAt, instant } from './columns.ts';

/** Where a seller's money goes. Razorpay keeps the details; this keeps enough for the seller to know them again. */
export const payoutAccounts = pgTable('payout_accounts', {
  id: uuid().primaryKey().defaultRandom(),
  ownerId: text()
    .notNull()
    .unique()
    .references(() => users.id),
  /** Goes up each time the seller gives details, so that news of earlier ones counts for nothing. */
  revision: integer().notNull().default(1),
  status: text().$type<AccountStatus>().notNull(),
  /** What Razorpay refused, or wants put right. */
  reason: text(),
  legalName: text().notNull(),
  businessType: text().$type<BusinessType>().notNull(),
  /** The PAN is a person's or a Hindu undivided family's, which matters for TDS. */
  isIndividual: boolean().notNull(),
  panLastFour: text().notNull(),
  accountLastFour: text().notNull(),
  ifsc: text().notNull(),
  /** Everything that the seller typed, encrypted, until Razorpay has taken or refused it. */
  sealedDetails: text(),
  /** Known to nobody else, and part of the linked account's email: the proof that it is this seller's. */
  claim: uuid().notNull().defaultRandom(),
  linkedAccountId: text().unique(),
  productId: text(),
  coolsUntil: instant(),
  givenAt: instant().notNull().defaultNow(),
  /** When Razorpay last said how it stands. */
  lookedAt: instant().notNull().defaultNow(),
  createdAt: createdAt(),
});
