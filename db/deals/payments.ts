import { and, eq, gte, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Deal } from '../../shared/deal/deal.ts';
import type { DealEvent } from '../../shared/deal/events.ts';
import { toPaise, type Paise } from '../../shared/money.ts';
import { onlyRow, type Db } from '../database.ts';
import { deals, payments } from '../schema/deals.ts';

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

/** Copies the money in a deal's event to the table whose constraints guard it. */
export async function bookPayment(
  tx: Db,
  event: DealEvent,
  { id: dealId, amountPaise }: Deal,
): Promise<void> {
  if (event.event_type === 'PAYMENT_VERIFIED')
    await tx.insert(payments).values({ id: event.payment_id, dealId, amountPaise });
  if (!('refund' in event)) return;
  const { payment_id: id, amount, reason, status } = event.refund;
  const refund = {
    refundReason: reason,
    refundPaise: toPaise(amount),
    refundFailedAt: status === 'failed' ? new Date() : null,
    refundedAt: status === 'completed' ? new Date() : null,
  };
  await tx
    .insert(payments)
    .values({ id, dealId, amountPaise: toPaise(amount), ...refund })
    .onConflictDoUpdate({ target: payments.id, set: refund });
}

export async function noteSeen(tx: Db, paymentId: string, seen: string[]): Promise<void> {
  await tx.update(payments).set({ seen }).where(eq(payments.id, paymentId));
}

/** The paid deals of these payments, each with what Razorpay listed for it at the last look. */
export function dealsPaidBy(
  db: Db,
  paymentIds: string[],
): Promise<{ id: string; dealId: string; seen: string[] }[]> {
  const isDealsOwn = sql`exists (select from deal_events where deal_id = ${payments}.deal_id and event ->> 'event_type' = 'PAYMENT_VERIFIED' and event ->> 'payment_id' = ${payments}.id)`;
  return db
    .select({ id: payments.id, dealId: payments.dealId, seen: payments.seen })
    .from(payments)
    .where(and(inArray(payments.id, paymentIds), isDealsOwn));
}

export async function knownPaymentIds(db: Db, ids: string[]): Promise<Set<string>> {
  const rows = await db.select({ id: payments.id }).from(payments).where(inArray(payments.id, ids));
  return new Set(rows.map((row) => row.id));
}

/** Deals whose link has not yet told us its order, so that a payment on it can be matched by amount only. */
export async function linkDealsWithoutOrder(db: Db, since: Date, amountsPaise: Paise[]): Promise<string[]> {
  const isUnmatched = and(isNotNull(deals.linkId), isNull(deals.orderId));
  const rows = await db
    .select({ id: deals.id })
    .from(deals)
    .where(
      and(
        isUnmatched,
        or(eq(deals.isOpen, true), gte(deals.createdAt, since)),
        inArray(deals.amountPaise, amountsPaise),
      ),
    );
  return rows.map((row) => row.id);
}
