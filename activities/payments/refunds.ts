import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import { getDeal, markRefund, paymentsOfDeal } from '../../db/deals.ts';
import { appendEvents } from '../../db/events.ts';
import { keyed } from '../../shared/events.ts';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import { toRupees } from '../../shared/money.ts';
import type { Refund } from '../../shared/settlement/schemas.ts';
import type { SettlementStep } from '../../shared/settlement/settlement.ts';
import type { OwedRefund } from './collect.ts';
import type { RazorpayClient } from './razorpay.ts';

export interface RefundActivities {
  /** Returns the refunds that together give the whole payment back. */
  requestRefund(owed: OwedRefund): Promise<string[]>;
  /** Fails, to be retried, for as long as the provider has one of them pending. */
  confirmRefund(paymentId: string, refundIds: string[]): Promise<void>;
  recordRefund(owed: OwedRefund, status: Refund['status'], runId: string): Promise<void>;
}

const EVENT_TYPES = {
  started: 'REFUND_STARTED',
  completed: 'REFUND_COMPLETED',
  failed: 'REFUND_FAILED',
} as const;

export function refundActivities(db: Db, razorpay: RazorpayClient): RefundActivities {
  return {
    async requestRefund({ paymentId, amountPaise }) {
      const earlier = await razorpay.refundsOfPayment(paymentId);
      const standing = earlier.filter((refund) => refund.status !== 'failed');
      const leftPaise = amountPaise - standing.reduce((sum, refund) => sum + refund.amount, 0);
      // The key changes only once the provider lists another refund, so an unknown outcome repeats the same request.
      if (leftPaise > 0)
        standing.push(await razorpay.refund(paymentId, leftPaise, `underbid-${paymentId}-${earlier.length}`));
      return standing.map((refund) => refund.id);
    },

    async confirmRefund(paymentId, refundIds) {
      const refunds = await razorpay.refundsOfPayment(paymentId);
      const statuses = refundIds.map((id) => refunds.find((refund) => refund.id === id)?.status);
      if (statuses.includes('failed')) {
        throw ApplicationFailure.nonRetryable('Razorpay could not pay the refund out', PROVIDER_REFUSED);
      }
      if (statuses.some((status) => status !== 'processed')) {
        const category = ApplicationFailureCategory.BENIGN;
        throw ApplicationFailure.create({
          message: 'The refund is still pending',
          type: 'RefundPending',
          category,
        });
      }
    },

    recordRefund: ({ dealId, streamId, paymentId, amountPaise, reason }, status, runId) =>
      db.transaction(async (tx) => {
        const payments = await paymentsOfDeal(tx, dealId);
        // Whoever saw the debt just before it was paid starts another run, which must not reopen the refund.
        if (payments.some((payment) => payment.id === paymentId && payment.refundedAt !== null)) return;
        if (status === 'completed') await markRefund(tx, paymentId, 'refundedAt');
        const refund = { payment_id: paymentId, amount: toRupees(amountPaise), reason, status };
        const steps: SettlementStep[] = [{ event_type: EVENT_TYPES[status], refund }];
        const isPaidFor = payments.some((payment) => payment.refundReason === null);
        const isDealOver = (await getDeal(tx, dealId)).state !== 'open' && !isPaidFor;
        if (status === 'completed' && isDealOver) steps.push({ event_type: 'DEAL_REFUNDED' });
        // A failed refund is tried again in a new run, but a payment is refunded only once.
        const occasion = status === 'completed' ? paymentId : `${paymentId}/${runId}`;
        await appendEvents(
          tx,
          streamId,
          steps.map((step) => keyed({ ...step, deal_id: dealId }, occasion, Date.now())),
        );
      }),
  };
}
