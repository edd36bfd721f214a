import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import { storeAftermath } from '../../db/deals/payouts.ts';
import { withDeal } from '../../db/deals/steps.ts';
import { chargedBackPaise, openChargeback, refundOf, sumPaise } from '../../shared/deal/money.ts';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import { toPaise, type Paise } from '../../shared/money.ts';
import { requireTimeForOneCall } from '../attempt-time.ts';
import { readTakenBack } from './aftermath.ts';
import type { RazorpayClient } from './razorpay.ts';

export interface RefundActivities {
  /** Asks for as much as the deal owes and Razorpay does not yet list. Returns the refunds that together pay it. */
  requestRefund(dealId: string, paymentId: string): Promise<{ ids: string[]; paise: Paise }>;
  /** Fails, to be retried, for as long as the provider has one of them pending. */
  confirmRefund(paymentId: string, refundIds: string[]): Promise<void>;
}

function notYet(message: string): ApplicationFailure {
  return ApplicationFailure.create({
    message,
    type: 'RefundPending',
    category: ApplicationFailureCategory.BENIGN,
  });
}

export function refundActivities(db: Db, razorpay: RazorpayClient): RefundActivities {
  return {
    async requestRefund(dealId, paymentId) {
      const { refunds: earlier, news } = await readTakenBack(razorpay, paymentId);
      const { deal } = await withDeal(db, dealId, async (tx, stored) =>
        stored.deal.payment?.id === paymentId ? storeAftermath(tx, stored, news, Date.now()) : stored,
      );
      // A chargeback on the deal's own payment has lowered what is owed. On any other it pays that.
      const takenPaise = deal.payment?.id === paymentId ? 0 : chargedBackPaise(news);
      const standing = earlier.filter((refund) => refund.status !== 'failed');
      const owedPaise = await razorpay.withSurcharge(
        paymentId,
        toPaise(refundOf(deal, paymentId)?.amount ?? 0),
      );
      const leftPaise = owedPaise - news.refundedPaise - takenPaise;
      if (leftPaise > 0) {
        if (openChargeback(news)) throw notYet('A chargeback may give the buyer this money');
        requireTimeForOneCall();
        // The key changes only once the provider lists another refund, so an unknown outcome repeats the same request.
        standing.push(await razorpay.refund(paymentId, leftPaise, `underbid-${paymentId}-${earlier.length}`));
      }
      return {
        ids: standing.map(({ id }) => id),
        paise: takenPaise + sumPaise(standing, ({ amount }) => amount),
      };
    },

    async confirmRefund(paymentId, refundIds) {
      const refunds = await razorpay.refundsOfPayment(paymentId);
      const statuses = refundIds.map((id) => refunds.find((refund) => refund.id === id)?.status);
      if (statuses.includes('failed')) {
        throw ApplicationFailure.nonRetryable('Razorpay could not pay the refund out', PROVIDER_REFUSED);
      }
      if (statuses.some((status) => status !== 'processed')) throw notYet('The refund is still pending');
    },
  };
}
