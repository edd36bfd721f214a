// Everything that is open in Postgres, and so should have a workflow running.
import { and, eq, inArray, isNotNull, isNull, lt, ne, notInArray, or, sql } from 'drizzle-orm';
import { IN_PROGRESS } from '../shared/payout-account/standing.ts';
import type { Db } from './database.ts';
import { duePayouts } from './deals/payouts.ts';
import type { DealRow } from './deals/read.ts';
import { deals, payments } from './schema/deals.ts';
import { conversations, listings } from './schema/listings.ts';
import { negotiations } from './schema/negotiations.ts';
import { payoutAccounts } from './schema/payout-accounts.ts';
import { shops } from './schema/shops.ts';

export interface UnderWay {
  negotiations: { id: string }[];
  deals: (Pick<DealRow, 'id' | 'status' | 'negotiationId' | 'conversationId' | 'listingId'> & {
    needsWaking: boolean;
  })[];
  refunds: { dealId: string; paymentId: string }[];
  payouts: Pick<DealRow, 'id' | 'payoutStatus'>[];
  escalations: { id: string; listingId: string }[];
  unansweredChats: { id: string; listingId: string }[];
  listings: { id: string; isSample: boolean }[];
  payoutAccounts: { id: string }[];
  imports: { id: string; version: number; importId: string }[];
}

/** A refund that has failed is left alone until `failedBefore`. */
export async function readUnderWay(db: Db, failedBefore: Date): Promise<UnderWay> {
  const { id, status, negotiationId, conversationId, listingId } = deals;
  const isOwed = and(isNotNull(payments.refundReason), isNull(payments.refundedAt));
  return {
    negotiations: await db
      .select({ id: negotiations.id })
      .from(negotiations)
      .where(eq(negotiations.isBidding, true)),
    deals: await db
      .select({
        id,
        status,
        negotiationId,
        conversationId,
        listingId,
        needsWaking: sql<boolean>`is_unheard or coalesce(due_at < now(), false)`,
      })
      .from(deals)
      .where(sql`is_open or is_unheard`),
    refunds: await db
      .select({ dealId: payments.dealId, paymentId: payments.id })
      .from(payments)
      .where(and(isOwed, or(isNull(payments.refundFailedAt), lt(payments.refundFailedAt, failedBefore)))),
    payouts: await duePayouts(db),
    escalations: await db
      .select({ id: conversations.id, listingId: conversations.listingId })
      .from(conversations)
      .where(isNotNull(conversations.escalatedUntil)),
    unansweredChats: await db
      .select({ id: conversations.id, listingId: conversations.listingId })
      .from(conversations)
      .where(sql`unanswered <> '{}'`),
    listings: await db
      .select({ id: listings.id, isSample: listings.isSample })
      .from(listings)
      .where(notInArray(listings.status, ['DELIVERED', 'CANCELLED'])),
    // No webhook tells of a suspension or its end, so a settled account is also looked at, once a day.
    payoutAccounts: await db
      .select({ id: payoutAccounts.id })
      .from(payoutAccounts)
      .where(
        or(
          inArray(payoutAccounts.status, IN_PROGRESS),
          and(ne(payoutAccounts.status, 'REFUSED'), sql`looked_at < now() - interval '1 day'`),
        ),
      ),
    imports: await db
      .select({ id: shops.id, version: shops.version, importId: sql<string>`importing_id` })
      .from(shops)
      .where(isNotNull(shops.importingId)),
  };
}
