import type { Db } from '../../db/database.ts';
import {
  attachToDeal,
  claimPayment,
  closeDeal,
  getDeal,
  paymentsOfDeal,
  revokePayment,
  type DealRow,
} from '../../db/deals.ts';
import type { KeyedEvent } from '../../shared/events.ts';
import type { Paise } from '../../shared/money.ts';
import { coversDeal, type CapturedPayment } from '../../shared/settlement/disposition.ts';
import type { RefundReason } from '../../shared/settlement/schemas.ts';
import type { Contract } from '../../shared/settlement/contract.ts';
import { doOnce } from '../do-once.ts';
import type { Payment, RazorpayClient } from './razorpay.ts';

export interface OwedRefund {
  dealId: string;
  streamId: string;
  paymentId: string;
  amountPaise: Paise;
  reason: RefundReason;
}

/** What our own books say about a deal's money. */
export interface DealAccount {
  contract: Contract;
  isOpen: boolean;
  appliedPaymentId: string | null;
  owed: OwedRefund[];
}

export interface FailedAttempt {
  paymentId: string;
  reason: string;
}

export interface CollectActivities {
  /** Asks the provider for a deal's payments, and claims each captured one. Every path to PAID or a refund runs this. */
  collectPayments(dealId: string): Promise<DealAccount & { lastFailure: FailedAttempt | null }>;
  readDealAccount(dealId: string): Promise<DealAccount>;
  closeDeal(contract: Contract, ending: KeyedEvent): Promise<DealAccount>;
  revokePayment(dealId: string): Promise<DealAccount>;
}

function asCaptured({ id, amount, amount_refunded, currency }: Payment): CapturedPayment {
  return { id, amountPaise: amount, refundedPaise: amount_refunded, currency };
}

export function collectActivities(db: Db, razorpay: RazorpayClient): CollectActivities {
  /** Newest first. */
  async function paymentsFor({ id, orderId, linkId }: DealRow): Promise<Payment[]> {
    if (orderId !== null) {
      return (await razorpay.paymentsOfOrder(orderId)).filter((payment) => payment.order_id === orderId);
    }
    if (linkId === null) return [];
    // A link makes its own order, and names it once someone has tried to pay.
    const link = await razorpay.fetchLink(linkId);
    const captured = await Promise.all(
      (link.payments ?? []).map((each) => razorpay.fetchPayment(each.payment_id)),
    );
    const linkOrderId = captured[0]?.order_id ?? link.order_id;
    if (!linkOrderId?.startsWith('order_')) return captured;
    await attachToDeal(db, id, 'orderId', linkOrderId);
    return paymentsFor(await getDeal(db, id));
  }

  function capture(payment: Payment): Promise<Payment> {
    const onceCaptured = async (): Promise<Payment | undefined> => {
      const latest = await razorpay.fetchPayment(payment.id);
      return latest.status === 'authorized' ? undefined : latest;
    };
    return doOnce(onceCaptured, () => razorpay.capture(payment));
  }

  async function readDealAccount(dealId: string): Promise<DealAccount> {
    const { id, streamId, runId, amountPaise, state } = await getDeal(db, dealId);
    const payments = await paymentsOfDeal(db, dealId);
    return {
      contract: { id, streamId, runId, amountPaise },
      isOpen: state === 'open',
      appliedPaymentId: payments.find((payment) => payment.refundReason === null)?.id ?? null,
      owed: payments.flatMap((payment) =>
        payment.refundReason === null || payment.refundedAt !== null
          ? []
          : [
              {
                dealId,
                streamId,
                paymentId: payment.id,
                amountPaise: payment.amountPaise,
                reason: payment.refundReason,
              },
            ],
      ),
    };
  }

  return {
    async collectPayments(dealId) {
      const deal = await getDeal(db, dealId);
      const payments = await paymentsFor(deal);
      for (const payment of payments.toReversed()) {
        if (payment.status === 'captured') await claimPayment(db, dealId, asCaptured(payment));
      }
      // Money that the deal cannot use is left uncaptured, and Razorpay releases it by itself.
      const held = payments.find(
        (each) => each.status === 'authorized' && coversDeal(asCaptured(each), deal.amountPaise),
      );
      if (held && (await getDeal(db, dealId)).state === 'open') {
        const taken = await capture(held);
        if (taken.status === 'captured') await claimPayment(db, dealId, asCaptured(taken));
      }
      const failed = payments.find((payment) => payment.status === 'failed');
      const reason = failed?.error_description?.slice(0, 200) ?? 'The payment did not go through.';
      return {
        ...(await readDealAccount(dealId)),
        lastFailure: failed ? { paymentId: failed.id, reason } : null,
      };
    },

    readDealAccount,

    async closeDeal(contract, ending) {
      await closeDeal(db, contract, ending);
      return readDealAccount(contract.id);
    },

    async revokePayment(dealId) {
      await revokePayment(db, dealId);
      return readDealAccount(dealId);
    },
  };
}
