import type { Db } from '../../db/database.ts';
import { attachToDeal } from '../../db/deals/payments.ts';
import { getDeal, type DealRow } from '../../db/deals/read.ts';
import { coversDeal, newsAmong, type Payment } from '../../shared/deal/payments.ts';
import { allows } from '../../shared/deal/states.ts';
import type { Paise } from '../../shared/money.ts';
import type { Finding } from '../deals/records.ts';
import { doOnce } from '../do-once.ts';
import type { Payment as RazorpayPayment, RazorpayClient } from './razorpay.ts';

export interface CollectActivities {
  /** The payments at Razorpay that the deal has yet to hear of. Every path to PAID or to a stray's refund starts here. */
  readPayments(dealId: string): Promise<Finding[]>;
}

/** An account can have its customers pay Razorpay's fee, which is then added to the amount of the order. */
function asPayment(payment: RazorpayPayment, duePaise: Paise): Payment {
  const { id, status, currency, amount, fee } = payment;
  const surchargePaise = amount - fee === duePaise ? fee : 0;
  return {
    id,
    status,
    currency,
    amountPaise: amount - surchargePaise,
    feePaise: fee - surchargePaise,
    refundedPaise: payment.amount_refunded,
    failure: payment.error_description?.slice(0, 200) ?? null,
  };
}

export function collectActivities(db: Db, razorpay: RazorpayClient): CollectActivities {
  /** Oldest first. */
  async function paymentsFor({ id, orderId, linkId }: DealRow): Promise<RazorpayPayment[]> {
    const ofOrder = async (order: string): Promise<RazorpayPayment[]> =>
      (await razorpay.paymentsOfOrder(order)).filter((payment) => payment.order_id === order);
    if (orderId !== null) return ofOrder(orderId);
    if (linkId === null) return [];
    // A link makes its own order, and names it once someone has tried to pay.
    const link = await razorpay.fetchLink(linkId);
    const captured = await Promise.all(
      (link.payments ?? []).map((each) => razorpay.fetchPayment(each.payment_id)),
    );
    const linkOrderId = captured[0]?.order_id ?? link.order_id;
    return linkOrderId?.startsWith('order_')
      ? ofOrder(await attachToDeal(db, id, 'orderId', linkOrderId))
      : captured;
  }

  function capture({ id, amountPaise }: Payment): Promise<RazorpayPayment> {
    const onceCaptured = async (): Promise<RazorpayPayment | undefined> => {
      const latest = await razorpay.fetchPayment(id);
      return latest.status === 'authorized' ? undefined : latest;
    };
    return doOnce(onceCaptured, () => razorpay.capture(id, amountPaise));
  }

  async function readPayments(dealId: string): Promise<Finding[]> {
    const { contract, deal } = await getDeal(db, dealId);
    const payments = (await paymentsFor(contract)).map((each) => asPayment(each, deal.amountPaise));
    // Money that the deal cannot use is left uncaptured, and Razorpay releases it by itself.
    const usable = allows(deal.status, 'PAYMENT_VERIFIED')
      ? payments.filter((each) => coversDeal(each, deal))
      : [];
    const held = usable.some((each) => each.status === 'captured')
      ? undefined
      : usable.find((each) => each.status === 'authorized');
    if (held) payments.push(asPayment(await capture(held), deal.amountPaise));
    return newsAmong(deal, payments).map((payment) => ({
      event_type: 'PAYMENT_FOUND',
      payment,
    }));
  }

  return { readPayments };
}
