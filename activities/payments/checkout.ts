import type { Db } from '../../db/database.ts';
import { attachToDeal, ensureDeal, getDeal } from '../../db/deals.ts';
import { MINUTE_MS, SECOND_MS } from '../../shared/time.ts';
import type { Contract } from '../../shared/settlement/contract.ts';
import { doOnce } from '../do-once.ts';
import type { RazorpayClient } from './razorpay.ts';

/** Razorpay wants a link to live 15 minutes; one more allows for the clocks. We cancel it at our own deadline. */
const SHORTEST_LINK_MS = 16 * MINUTE_MS;

export interface CheckoutActivities {
  createOrder(contract: Contract): Promise<{ orderId: string }>;
  createPaymentLink(contract: Contract, windowMs: number): Promise<{ linkId: string; url: string }>;
  cancelPaymentLink(dealId: string): Promise<void>;
}

export function checkoutActivities(db: Db, razorpay: RazorpayClient, publicUrl: string): CheckoutActivities {
  return {
    async createOrder(contract) {
      const deal = await ensureDeal(db, contract);
      if (deal.orderId !== null) return { orderId: deal.orderId };
      // A receipt is no idempotency key, so look for the order of an attempt whose reply was lost.
      const order = await doOnce(
        () => razorpay.findOrder(deal.id),
        () => razorpay.createOrder(deal.id, deal.amountPaise),
      );
      return { orderId: await attachToDeal(db, deal.id, 'orderId', order.id) };
    },

    async createPaymentLink(contract, windowMs) {
      const deal = await ensureDeal(db, contract);
      // If the reply is lost, it can take one window to find the link again, and the buyer then gets another.
      const request = {
        reference: deal.id,
        amountPaise: deal.amountPaise,
        callbackUrl: `${publicUrl}/chats/${deal.streamId}`,
        expireBySeconds: Math.ceil(
          (Date.now() + Math.max(2 * windowMs + MINUTE_MS, SHORTEST_LINK_MS)) / SECOND_MS,
        ),
      };
      const link = await doOnce(
        () => razorpay.findLink(deal.id),
        () => razorpay.createLink(request),
      );
      await attachToDeal(db, deal.id, 'linkId', link.id);
      return { linkId: link.id, url: link.short_url };
    },

    async cancelPaymentLink(dealId) {
      const { linkId } = await getDeal(db, dealId);
      if (linkId === null) return;
      const endedLink = async (): Promise<object | undefined> => {
        const link = await razorpay.fetchLink(linkId);
        return link.status === 'created' ? undefined : link;
      };
      await doOnce(endedLink, () => razorpay.cancelLink(linkId));
    },
  };
}
