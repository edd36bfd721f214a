import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import type { Paise } from '../../shared/money.ts';
import type { RazorpayClient } from './razorpay.ts';

export interface RefundActivities {
  /** Returns the refunds that together give the whole payment back. */
  requestRefund(paymentId: string, amountPaise: Paise): Promise<string[]>;
  /** Fails, to be retried, for as long as the provider has one of them pending. */
  confirmRefund(paymentId: string, refundIds: string[]): Promise<void>;
}

export function refundActivities(razorpay: RazorpayClient): RefundActivities {
  return {
    async requestRefund(paymentId, amountPaise) {
      const earlier = await razorpay.refundsOfPayment(paymentId);
      const standing = earlier.filter((refund) => refund.status !== 'failed');
      const owedPaise = await razorpay.withSurcharge(paymentId, amountPaise);
      const leftPaise = owedPaise - standing.reduce((sum, refund) => sum + refund.amount, 0);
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
      if (statuses.some((status) => status !== 'processed'))
        throw ApplicationFailure.create({
          message: 'The refund is still pending',
          type: 'RefundPending',
          category: ApplicationFailureCategory.BENIGN,
        });
    },
  };
}
