import type { Db } from '../../db/database.ts';
import { attachToDeal } from '../../db/deals/payments.ts';
import { getDeal } from '../../db/deals/read.ts';
import { MINUTE_MS, SECOND_MS } from '../../shared/time.ts';
import { doOnce } from '../do-once.ts';
import type { RazorpayClient } from './razorpay.ts';

/** Razorpay wants a link to live 15 minutes; one more allows for the clocks. We cancel it at our own deadline. */
export const SHORTEST_LINK_MS = 16 * MINUTE_MS;

export type Checkout =
  | { event_type: 'PAYMENT_ORDER_CREATED'; order_id: string }
  | { event_type: 'PAYMENT_LINK_CREATED'; link_id: string; link_url: string };

export interface CheckoutActivities {
  createOrder(dealId: string): Promise<Checkout>;
  /** A deal that has fallen back on an order keeps it. */
  createPaymentLink(dealId: string, windowMs: number): Promise<Checkout>;
  cancelPaymentLink(dealId: string): Promise<void>;
}

export function checkoutActivities(db: Db, razorpay: RazorpayClient, publicUrl: string): CheckoutActivities {
  return {
    async createOrder(dealId) {
      const { contract: deal } = await getDeal(db, dealId);
      if (deal.orderId !== null) return { event_type: 'PAYMENT_ORDER_CREATED', order_id: deal.orderId };
      // A receipt is no idempotency key, so look for the order of an attempt whose reply was lost.
      const order = await doOnce(
        () => razorpay.findOrder(deal.id),
        () => razorpay.createOrder(deal.id, deal.amountPaise),
      );
      return {
        event_type: 'PAYMENT_ORDER_CREATED',
        order_id: await attachToDeal(db, deal.id, 'orderId', order.id),
      };
    },

    async createPaymentLink(dealId, windowMs) {
      const { contract: deal } = await getDeal(db, dealId);
      if (deal.orderId !== null && deal.linkId === null)
        return { event_type: 'PAYMENT_ORDER_CREATED', order_id: deal.orderId };
      // If the reply is lost, it can take one window to find the link again, and the buyer then gets another.
      const request = {
        reference: deal.id,
        amountPaise: deal.amountPaise,
        callbackUrl: `${publicUrl}/chats/${deal.conversationId}`,
        expireBySeconds: Math.ceil(
          (Date.now() + Math.max(2 * windowMs + MINUTE_MS, SHORTEST_LINK_MS)) / SECOND_MS,
        ),
      };
      const link = await doOnce(
        () => razorpay.findLink(deal.id),
        () => razorpay.createLink(request),
      );
      await attachToDeal(db, deal.id, 'linkId', link.id);
      return { event_type: 'PAYMENT_LINK_CREATED', link_id: link.id, link_url: link.short_url };
    },

    async cancelPaymentLink(dealId) {
      const { linkId } = (await getDeal(db, dealId)).contract;
      if (linkId === null) return;
      const endedLink = async (): Promise<object | undefined> => {
        const link = await razorpay.fetchLink(linkId);
        return link.status === 'created' ? undefined : link;
      };
      await doOnce(endedLink, () => razorpay.cancelLink(linkId));
    },
  };
}
