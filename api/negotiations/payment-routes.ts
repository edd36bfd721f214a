import { storedNegotiationView } from '../../db/negotiations.ts';
import { toPaise } from '../../shared/money.ts';
import { checkoutOrderSchema, checkoutProofSchema, progressSchema } from '../../shared/settlement/schemas.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { isSignedWith } from '../payments/signatures.ts';
import { authorize, confirm, decline, stillTrying, type Till } from '../payments/till.ts';
import { ownNegotiation } from './access.ts';

async function tillOf(context: ApiContext, caller: Caller, id: string): Promise<Till> {
  const row = await ownNegotiation(context, caller, id);
  return {
    streamId: id,
    async read() {
      const { settlement, status } = await storedNegotiationView(context.db, row);
      if (settlement) return settlement;
      throw new Problem(
        409,
        status === 'NO_DEAL' ? 'This negotiation ended with no deal.' : 'There is no deal yet.',
      );
    },
  };
}

export const negotiationPaymentRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/payment/order',
      summary: 'Authorize the deal at its stored price, and get its one order',
      replies: { 200: checkoutOrderSchema, 202: progressSchema },
    },
    async (context, { id, caller }) => {
      const deal = await authorize(context, await tillOf(context, caller, id), null);
      if (deal.order_id === null) return stillTrying(deal);
      return [
        200,
        {
          order_id: deal.order_id,
          amount: toPaise(deal.amount),
          currency: 'INR',
          key_id: context.razorpay.keyId,
        },
      ];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/payment/verify',
      summary: "Pass on Checkout's result",
      body: checkoutProofSchema,
      replies: { 200: progressSchema, 202: progressSchema },
    },
    async (context, { id, caller, body }) => {
      const till = await tillOf(context, caller, id);
      const { order_id: orderId } = await till.read();
      if (orderId === null) throw new Problem(409, 'This deal has no order.');
      // Checked against our own order id, so a good signature from another deal is worth nothing here.
      const message = `${orderId}|${body.razorpay_payment_id}`;
      if (
        body.razorpay_order_id !== orderId ||
        !isSignedWith(context.razorpay.keySecret, message, body.razorpay_signature)
      ) {
        throw new Problem(400, "razorpay_signature does not match this deal's order.");
      }
      return confirm(context, till, body.razorpay_payment_id);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/decline',
      summary: 'Turn the deal down, at any time before it is paid',
      replies: { 200: progressSchema, 202: progressSchema },
    },
    async (context, { id, caller }) => decline(context, await tillOf(context, caller, id)),
  ),
];
