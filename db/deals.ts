import { and, eq, gte, inArray, isNotNull, isNull, lt, or, sql } from 'drizzle-orm';
import type { KeyedEvent } from '../shared/events.ts';
import type { Paise } from '../shared/money.ts';
import type { Contract } from '../shared/settlement/contract.ts';
import { refundReasonFor, type CapturedPayment } from '../shared/settlement/disposition.ts';
import { onlyRow, type Db } from './database.ts';
import { appendEvents } from './events.ts';
import { deals, payments } from './schema/deals.ts';

export type DealRow = typeof deals.$inferSelect;
export type PaymentRow = typeof payments.$inferSelect;

/** Stores the contract if it is new, and returns it as stored. */
export async function ensureDeal(db: Db, { id, streamId, runId, amountPaise }: Contract): Promise<DealRow> {
  const insert = db.insert(deals).values({ id, streamId, runId, amountPaise });
  return onlyRow(await insert.onConflictDoUpdate({ target: deals.id, set: { id } }).returning());
}

export async function getDeal(db: Db, id: string): Promise<DealRow> {
  return onlyRow(await db.select().from(deals).where(eq(deals.id, id)));
}

export async function findDealsByProviderIds(db: Db, ids: string[]): Promise<DealRow[]> {
  return db
    .select()
    .from(deals)
    .where(or(inArray(deals.orderId, ids), inArray(deals.linkId, ids)));
}

/** The first order or link to be attached stays, so a buyer is only ever shown one. */
export async function attachToDeal(
  db: Db,
  id: string,
  column: 'orderId' | 'linkId',
  value: string,
): Promise<string> {
  const rows = await db
    .update(deals)
    .set({ [column]: sql`coalesce(${deals[column]}, ${value})` })
    .where(eq(deals.id, id))
    .returning({ attached: sql<string>`${deals[column]}` });
  return onlyRow(rows).attached;
}

/**
 * From now on a payment is given back. `ending` is stored in the same transaction, so a refund never comes
 * before it in the stream. A deal that was paid first stays paid.
 */
export async function closeDeal(db: Db, contract: Contract, ending: KeyedEvent): Promise<void> {
  await ensureDeal(db, contract);
  await db.transaction(async (tx) => {
    const closed = await tx
      .update(deals)
      .set({ state: 'closed' })
      .where(and(eq(deals.id, contract.id), eq(deals.state, 'open')))
      .returning();
    if (closed.length > 0) await appendEvents(tx, contract.streamId, [ending]);
  });
}

/** The one write that decides whether a payment is applied or given back. Repeating it changes nothing. */
export async function claimPayment(db: Db, dealId: string, payment: CapturedPayment): Promise<void> {
  await db.transaction(async (tx) => {
    const deal = onlyRow(await tx.select().from(deals).where(eq(deals.id, dealId)).for('update'));
    const refundReason = refundReasonFor(deal, payment);
    const claimed = await tx
      .insert(payments)
      .values({ id: payment.id, dealId, amountPaise: payment.amountPaise, refundReason })
      .onConflictDoNothing({ target: payments.id })
      .returning();
    if (claimed.length > 0 && refundReason === null) {
      await tx.update(deals).set({ state: 'paid' }).where(eq(deals.id, dealId));
    }
  });
}

export async function paymentsOfDeal(db: Db, dealId: string): Promise<PaymentRow[]> {
  return db.select().from(payments).where(eq(payments.dealId, dealId)).orderBy(payments.id);
}

export async function knownPaymentIds(db: Db, ids: string[]): Promise<Set<string>> {
  const rows = await db.select({ id: payments.id }).from(payments).where(inArray(payments.id, ids));
  return new Set(rows.map((row) => row.id));
}

/** The goods will not arrive, so the payment that paid for them is owed back. */
export async function revokePayment(db: Db, dealId: string): Promise<void> {
  await db
    .update(payments)
    .set({ refundReason: 'undelivered' })
    .where(and(eq(payments.dealId, dealId), isNull(payments.refundReason)));
}

export async function markRefund(
  db: Db,
  paymentId: string,
  column: 'refundAskedAt' | 'refundedAt',
): Promise<void> {
  await db
    .update(payments)
    .set({ [column]: new Date() })
    .where(eq(payments.id, paymentId));
}

/** Deals that owe a refund, leaving out refunds asked for since `askedBefore`, which may be under way. */
export async function dealsOwingRefunds(db: Db, askedBefore: Date): Promise<string[]> {
  const isOwed = and(isNotNull(payments.refundReason), isNull(payments.refundedAt));
  const isDue = or(isNull(payments.refundAskedAt), lt(payments.refundAskedAt, askedBefore));
  const rows = await db.selectDistinct({ dealId: payments.dealId }).from(payments).where(and(isOwed, isDue));
  return rows.map((row) => row.dealId);
}

/** Deals whose link has not yet told us its order, so that a payment on it can be matched by amount only. */
export async function linkDealsWithoutOrder(db: Db, since: Date, amountsPaise: Paise[]): Promise<DealRow[]> {
  const isUnmatched = and(isNotNull(deals.linkId), isNull(deals.orderId));
  return db
    .select()
    .from(deals)
    .where(and(isUnmatched, gte(deals.createdAt, since), inArray(deals.amountPaise, amountsPaise)));
}
