import { z } from 'zod';
import { findHold } from '../../db/holds.ts';
import { findWares } from '../../db/items.ts';
import { storedNegotiationView, type NegotiationRow } from '../../db/negotiations.ts';
import { addressSchema, type Address } from '../../shared/address.ts';
import { toPaise } from '../../shared/money.ts';
import { checkoutOrderSchema, checkoutProofSchema, progressSchema } from '../../shared/settlement/schemas.ts';
import { USUAL_PARCELS } from '../../shared/shipment/parcels.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import type { Delivery } from '../payments/delivery.ts';
import { isSignedWith } from '../payments/signatures.ts';
import { authorize, confirm, decline, stillTrying, type Till } from '../payments/till.ts';
import { ownNegotiation } from './access.ts';

function tillOf(context: ApiContext, row: NegotiationRow): Till {
  return {
    streamId: row.id,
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

/** Null for a simulated deal, which has nothing to deliver. */
async function deliveryOf(
  { db }: ApiContext,
  { id }: NegotiationRow,
  address: Address | undefined,
): Promise<Delivery | null> {
  const hold = await findHold(db, id);
  const [ware] = hold ? await findWares(db, [hold.itemId]) : [];
  return ware ? { address, sellerId: ware.shop.ownerId, parcel: USUAL_PARCELS.other } : null;
}

export const negotiationPaymentRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/payment/order',
      summary: 'Authorize the deal at its stored price, and get its one order',
      body: z.object({ address: addressSchema.optional().describe('Needed when a real shop won') }),
      replies: { 200: checkoutOrderSchema, 202: progressSchema },
    },
    async (context, { id, caller, body }) => {
      const row = await ownNegotiation(context, caller, id);
      const till = tillOf(context, row);
      // Read first: an item is held before its deal is found, so a real deal is never taken for a simulated one.
      await till.read();
      const deal = await authorize(context, till, await deliveryOf(context, row, body.address));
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
      const till = tillOf(context, await ownNegotiation(context, caller, id));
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
    async (context, { id, caller }) =>
      decline(context, tillOf(context, await ownNegotiation(context, caller, id))),
  ),
];
