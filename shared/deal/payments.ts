// What Razorpay's list of payments means for a deal.
import { toRupees, type Paise } from '../money.ts';
import type { Deal } from './deal.ts';
import type { DealStep, RefundReason } from './events.ts';
import { allows, STATES } from './states.ts';

export interface Payment {
  id: string;
  status: string;
  /** Without any fee that the buyer paid on top. */
  amountPaise: Paise;
  /** Razorpay's fee, when the site bears it. */
  feePaise: Paise;
  refundedPaise: Paise;
  currency: string;
  failure: string | null;
}

export function coversDeal(payment: Payment, { amountPaise }: Deal): boolean {
  return payment.amountPaise === amountPaise && payment.currency === 'INR' && payment.refundedPaise === 0;
}

export function knowsPayment({ payment, refunds }: Deal, paymentId: string): boolean {
  return payment?.id === paymentId || refunds.some((refund) => refund.payment_id === paymentId);
}

function refundReasonFor(deal: Deal, payment: Payment): RefundReason | null {
  if (!coversDeal(payment, deal)) return 'mismatch';
  if (allows(deal.status, 'PAYMENT_VERIFIED')) return null;
  return deal.payment && STATES[deal.status].end !== 'undone' ? 'surplus' : 'late';
}

/** A captured payment pays for the deal or is owed back. Null when the payment is no news. */
export function stepForPayment(deal: Deal, payment: Payment): DealStep | null {
  const { id: payment_id, status } = payment;
  if (knowsPayment(deal, payment_id)) return null;
  if (status === 'failed') {
    const isNews =
      (deal.reportedPaymentId ?? payment_id) === payment_id && deal.lastFailure?.payment_id !== payment_id;
    const reason = payment.failure ?? 'The payment did not go through.';
    return isNews && allows(deal.status, 'PAYMENT_FAILED')
      ? { event_type: 'PAYMENT_FAILED', by: 'razorpay', payment_id, reason }
      : null;
  }
  if (status !== 'captured') return null;
  const reason = refundReasonFor(deal, payment);
  if (reason === null)
    return { event_type: 'PAYMENT_VERIFIED', by: 'razorpay', payment_id, is_live: deal.isLive };
  const refund = { payment_id, amount: toRupees(payment.amountPaise), reason, status: 'started' } as const;
  return { event_type: 'REFUND_STARTED', by: 'underbid', refund, gateway_fee: toRupees(payment.feePaise) };
}

/** The payments that the deal has yet to hear of. Of the failed ones, only the reported or else the latest matters. */
export function newsAmong(deal: Deal, oldestFirst: Payment[]): Payment[] {
  const failed = oldestFirst.filter((payment) => payment.status === 'failed');
  const isAwaited = (payment: Payment): boolean => payment.id === deal.reportedPaymentId;
  const failure = failed.find(isAwaited) ?? failed.at(-1);
  const captured = oldestFirst.filter((payment) => payment.status === 'captured');
  return [...captured, ...(failure ? [failure] : [])].filter((payment) => stepForPayment(deal, payment));
}
