import type { Db } from '../../db/database.ts';
import { getDeal, type StoredDeal } from '../../db/deals/read.ts';
import { ratesOfSale } from '../../db/deals/payouts.ts';
import { openChargeback, refundOf } from '../../shared/deal/money.ts';
import type { Tariff } from '../../shared/ledger/schemas.ts';
import { toPaise, toRupees, type Paise } from '../../shared/money.ts';
import { markHeard, stepDeal, withDeal } from '../../db/deals/steps.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { DealStep, RefundNews } from '../../shared/deal/events.ts';
import { stepForPayment, type Payment } from '../../shared/deal/payments.ts';

/** A step to take, or a payment whose meaning is decided once the deal is locked. */
export type Finding = DealStep | { event_type: 'PAYMENT_FOUND'; payment: Payment };

export interface DealRecordActivities {
  /**
   * Stores what a workflow has found, and returns the deal as it then stands. Steps count only if the deal is still
   * at `seenSeq`, so a run that was reset, or overtaken by a person, cannot act on an old picture. Money always counts.
   */
  advanceDeal(dealId: string, seenSeq: number, findings: Finding[], atMs: number): Promise<Deal>;
  /**
   * Returns the refund as it then stands, or null if a chargeback has taken its place. One that has completed stays so,
   * and one that has grown past `paidPaise` is not yet complete.
   */
  recordRefund(
    dealId: string,
    paymentId: string,
    outcome: { status: RefundNews['status']; paidPaise: Paise | null },
    atMs: number,
  ): Promise<RefundNews | null>;
}

const REFUND_STEPS = {
  started: 'REFUND_STARTED',
  completed: 'REFUND_COMPLETED',
  failed: 'REFUND_FAILED',
} as const;

function owedOn(deal: Deal, paymentId: string): RefundNews | null {
  const found = refundOf(deal, paymentId);
  if (!found) return null;
  const { at: _at, ...refund } = found;
  return refund;
}

export function dealRecordActivities(db: Db, tariff: Tariff): DealRecordActivities {
  async function takePayment(
    tx: Db,
    before: StoredDeal,
    payment: Payment,
    atMs: number,
  ): Promise<StoredDeal> {
    const step = stepForPayment(before.deal, payment);
    if (!step) return before;
    const stored = await stepDeal(tx, before, step, { atMs });
    if (step.event_type !== 'PAYMENT_VERIFIED') return stored;
    const charges = {
      gateway_fee: toRupees(payment.feePaise),
      ...(await ratesOfSale(tx, stored.contract, tariff, atMs)),
    };
    return stepDeal(tx, stored, { event_type: 'CHARGES_SET', by: 'underbid', charges }, { atMs });
  }

  return {
    async advanceDeal(dealId, seenSeq, findings, atMs) {
      const unlocked = findings.length === 0 ? await getDeal(db, dealId) : null;
      if (unlocked && !unlocked.contract.isUnheard) return unlocked.deal;
      return withDeal(db, dealId, async (tx, locked) => {
        let stored = await markHeard(tx, locked, atMs);
        const isCurrent = stored.deal.seq === seenSeq;
        for (const finding of findings) {
          if (finding.event_type === 'PAYMENT_FOUND')
            stored = await takePayment(tx, stored, finding.payment, atMs);
          else if (isCurrent) stored = await stepDeal(tx, stored, finding, { atMs });
        }
        return stored.deal;
      });
    },

    recordRefund: (dealId, paymentId, { status, paidPaise }, atMs) =>
      withDeal(db, dealId, async (tx, stored) => {
        const owed = owedOn(stored.deal, paymentId);
        if (!owed || toPaise(owed.amount) > (paidPaise ?? Infinity)) return owed;
        // It has not failed while it waits for the bank, however long that takes.
        if (status === 'failed' && openChargeback(stored.deal)) return owed;
        // A whole payment goes back with any fee that its buyer paid on top.
        const isWhole =
          paymentId !== stored.deal.payment?.id || toPaise(owed.amount) === stored.deal.amountPaise;
        const feePaise = isWhole && paidPaise !== null ? paidPaise - toPaise(owed.amount) : 0;
        const step = {
          ...(feePaise > 0 && { gateway_fee: toRupees(feePaise) }),
          event_type: REFUND_STEPS[status],
          by: 'underbid',
          refund: { ...owed, status },
        } as const;
        return owedOn((await stepDeal(tx, stored, step, { atMs })).deal, paymentId);
      }),
  };
}
