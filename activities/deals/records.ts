import type { Db } from '../../db/database.ts';
import { getDeal } from '../../db/deals/read.ts';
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
  /** Returns the refund as it then stands: one that has completed stays so. */
  recordRefund(
    dealId: string,
    paymentId: string,
    status: RefundNews['status'],
    atMs: number,
  ): Promise<RefundNews>;
}

const REFUND_STEPS = {
  started: 'REFUND_STARTED',
  completed: 'REFUND_COMPLETED',
  failed: 'REFUND_FAILED',
} as const;

function refundOf({ id, refunds }: Deal, paymentId: string): RefundNews {
  const found = refunds.find((refund) => refund.payment_id === paymentId);
  if (!found) throw new Error(`Deal ${id} owes no refund of ${paymentId}`);
  const { at: _at, ...refund } = found;
  return refund;
}

export function dealRecordActivities(db: Db): DealRecordActivities {
  return {
    async advanceDeal(dealId, seenSeq, findings, atMs) {
      const unlocked = findings.length === 0 ? await getDeal(db, dealId) : null;
      if (unlocked && !unlocked.contract.isUnheard) return unlocked.deal;
      return withDeal(db, dealId, async (tx, locked) => {
        let stored = await markHeard(tx, locked, atMs);
        const isCurrent = stored.deal.seq === seenSeq;
        for (const finding of findings) {
          const step =
            finding.event_type === 'PAYMENT_FOUND'
              ? stepForPayment(stored.deal, finding.payment)
              : isCurrent && finding;
          if (step) stored = await stepDeal(tx, stored, step, { atMs });
        }
        return stored.deal;
      });
    },

    recordRefund: (dealId, paymentId, status, atMs) =>
      withDeal(db, dealId, async (tx, stored) => {
        const refund = { ...refundOf(stored.deal, paymentId), status };
        const { deal } = await stepDeal(
          tx,
          stored,
          { event_type: REFUND_STEPS[status], by: 'underbid', refund },
          { atMs },
        );
        return refundOf(deal, paymentId);
      }),
  };
}
