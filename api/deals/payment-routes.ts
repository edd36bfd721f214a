// A buyer pays at the door that struck the deal: by an order for an auction, and by a link for a chat.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { findDeal, findDeals } from '../../db/deals/read.ts';
import { readBidding } from '../../db/negotiations.ts';
import { deliveryAddressSchema, type Address } from '../../shared/address.ts';
import { whyUnpayable } from '../../shared/deal/caps.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { Party } from '../../shared/deal/events.ts';
import {
  checkoutOrderSchema,
  checkoutProofSchema,
  paymentLinkSchema,
  paymentProofSchema,
  progressSchema,
  type CheckoutOrder,
} from '../../shared/deal/payment-schemas.ts';
import { toAuthorize, toDecline } from '../../shared/deal/requests.ts';
import { isOneOf, STATES, UNPAID } from '../../shared/deal/states.ts';
import { settlementStatusOf } from '../../shared/deal/summaries.ts';
import { describeStanding } from '../../shared/deal/words.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { ownThread } from '../conversations/access.ts';
import { Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownNegotiation } from '../negotiations/access.ts';
import { ownDeal, type OwnDeal } from './access.ts';
import { dealSignedFor } from './proofs.ts';
import { throwIfAddressRefused } from './routes.ts';
import { awaitDeal, reportPayment, takeStep } from './steps.ts';

type Progress<Status extends number> = [Status, { status: string; detail?: string }];

async function dealOfNegotiation(context: ApiContext, caller: Caller, id: string): Promise<OwnDeal> {
  const row = await ownNegotiation(context, caller, id);
  const stored = await findDeal(context.db, 'negotiationId', id);
  if (stored) return { ...stored, role: 'buyer' };
  const { status } = await readBidding(context.db, row);
  throw new Problem(
    409,
    status === 'NO_DEAL' ? 'This negotiation ended with no deal.' : 'There is no deal yet.',
  );
}

/** The latest. */
export async function dealOfChat(
  context: ApiContext,
  caller: Caller,
  id: string,
  only?: Party,
): Promise<OwnDeal> {
  const { role } = await ownThread(context, caller, id, only);
  const stored = await findDeal(context.db, 'conversationId', id);
  if (!stored) throw new Problem(409, 'There is no deal yet. Accept a price first.');
  return { ...stored, role };
}

/** Stores the buyer's authorization, then waits a little for the order or link. */
async function authorize(
  context: ApiContext,
  own: OwnDeal,
  requestId: string,
  address: Address | undefined,
): Promise<Deal> {
  const unpayable =
    own.deal.status === 'DEAL_FOUND' && whyUnpayable(own.deal.amountPaise, context.maxPaymentPaise);
  if (unpayable) throw new Problem(409, unpayable);
  await takeStep(context, own, requestId, toAuthorize(address), 'authorizePayment');
  const isAnswered = ({ status, newAddressId, silentSince }: Deal): boolean =>
    status === 'DEAL_FOUND' ? newAddressId === null : status !== 'AUTHORIZED' || !!silentSince.razorpay;
  const { deal } = await awaitDeal(context, own.deal.id, isAnswered);
  if (deal.status === 'DEAL_FOUND') throwIfAddressRefused(deal);
  if (STATES[deal.status].end === 'undone') throw new Problem(409, describeStanding(deal));
  // Of two addresses given at once, only one is where the goods go.
  if (deal.status !== 'DEAL_FOUND' && address)
    await takeStep(context, own, randomUUID(), toAuthorize(address), null);
  return deal;
}

function orderOf({ razorpay }: ApiContext, { orderId, amountPaise }: Deal): CheckoutOrder | null {
  return orderId === null
    ? null
    : { order_id: orderId, amount: amountPaise, currency: 'INR', key_id: razorpay.keyId };
}

function stillTrying(deal: Deal): Progress<202> {
  return [
    202,
    {
      status: settlementStatusOf(deal),
      detail: 'Your authorization is kept. A provider has not answered yet; we keep trying.',
    },
  ];
}

async function confirm(
  context: ApiContext,
  own: OwnDeal,
  requestId: string,
  paymentId: string,
): Promise<Progress<200> | Progress<202>> {
  await reportPayment(context, own, paymentId, requestId);
  const isAnswered = (deal: Deal): boolean =>
    deal.reportedPaymentId !== paymentId || !isOneOf(UNPAID, deal.status) || !!deal.silentSince.razorpay;
  const { deal } = await awaitDeal(context, own.deal.id, isAnswered);
  if (STATES[deal.status].end === 'undone')
    throw new Problem(409, `${describeStanding(deal)} Any money taken for it is refunded.`);
  if (deal.payment) return [200, { status: 'PAID' }];
  const hasFailed = deal.lastFailure?.payment_id === paymentId;
  return [
    202,
    {
      status: deal.status,
      detail: hasFailed
        ? 'That attempt failed. You can try again.'
        : 'The payment is not confirmed yet; we keep asking.',
    },
  ];
}

const progress = { 200: progressSchema, 202: progressSchema };

export const paymentRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/payment/order',
      summary: 'Authorize the deal at its stored price, and get its one order',
      body: z.object({
        address: deliveryAddressSchema.optional().describe('Needed when a real shop won'),
        deal_id: z
          .string()
          .optional()
          .describe('The deal that you saw. If another bid has been taken since, 409'),
      }),
      replies: { 200: checkoutOrderSchema, 202: progressSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await dealOfNegotiation(context, caller, id);
      if ((body.deal_id ?? own.deal.id) !== own.deal.id)
        throw new Problem(409, 'Another bid has been taken since. Look at it before you authorize.');
      const deal = await authorize(context, own, requestId, body.address);
      const order = orderOf(context, deal);
      return order ? [200, order] : stillTrying(deal);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/payment/link',
      summary: 'Authorize the deal with a delivery address, and get its one payment link',
      body: z.object({ address: deliveryAddressSchema.optional().describe('Needed the first time') }),
      replies: { 200: paymentLinkSchema, 202: progressSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const deal = await authorize(
        context,
        await dealOfChat(context, caller, id, 'buyer'),
        requestId,
        body.address,
      );
      if (deal.link) return [200, { link_id: deal.link.id, url: deal.link.url }];
      const order = orderOf(context, deal);
      const url = `${context.site.public_url}/deals/${deal.id}`;
      return order ? [200, { ...order, link_id: null, url }] : stillTrying(deal);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/payment/verify',
      summary: "Pass on Checkout's result",
      body: checkoutProofSchema,
      allowsSuspended: true,
      replies: progress,
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await dealOfNegotiation(context, caller, id);
      const paid = dealSignedFor([own], body, context.razorpay.keySecret);
      return confirm(context, paid, requestId, body.razorpay_payment_id);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/payment/verify',
      summary: "Pass on the fields of the payment link's callback, or Checkout's result",
      body: paymentProofSchema,
      allowsSuspended: true,
      replies: progress,
    },
    async (context, { id, caller, body, requestId }) => {
      await ownThread(context, caller, id, 'buyer');
      // The link may be an earlier deal's, paid late.
      const deals = await findDeals(context.db, 'conversationId', [id]);
      const paid = dealSignedFor(deals, body, context.razorpay.keySecret);
      return confirm(context, { ...paid, role: 'buyer' }, requestId, body.razorpay_payment_id);
    },
  ),

  ...(
    [
      ['negotiations', dealOfNegotiation],
      ['conversations', dealOfChat],
      ['deals', ownDeal],
    ] as const
  ).map(([door, dealOf]) =>
    route(
      {
        method: 'post',
        path: `/api/${door}/:id/decline`,
        summary: 'Back out of a deal that is not yet paid',
        allowsAgents: true,
        allowsSuspended: true,
        replies: { 200: progressSchema },
      },
      async (context, { id, caller, requestId }) => {
        await takeStep(context, await dealOf(context, caller, id), requestId, toDecline, 'cancelDeal');
        return [200, { status: 'DECLINED' }];
      },
    ),
  ),
];
