import { randomUUID } from 'node:crypto';
import express, { Router } from 'express';
import { z } from 'zod';
import { findDealsByProviderIds } from '../../db/deals/read.ts';
import { dealsPaidBy } from '../../db/deals/payments.ts';
import { payoutRun } from '../../shared/runs.ts';
import { signalWithStart } from '../temporal.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { reportAccountNews } from '../payouts/account-news.ts';
import { isSignedWith } from './signatures.ts';
import { reportPayment } from './steps.ts';

const id = z.string().regex(/^\w{1,60}$/);
const paymentEventSchema = z.object({
  event: z.enum([
    'payment.authorized',
    'payment.captured',
    'payment.failed',
    'order.paid',
    'payment_link.paid',
  ]),
  payload: z.object({
    payment: z.object({ entity: z.object({ id, order_id: id.nullish() }) }),
    payment_link: z.object({ entity: z.object({ id }) }).optional(),
  }),
});

/** A refund, a dispute or a transfer, each of which names its payment. */
const aftermathEventSchema = z.object({
  event: z.string().regex(/^(refund|payment\.dispute|transfer)\./),
  payload: z.union([
    z
      .object({ payment: z.object({ entity: z.object({ id }) }) })
      .transform(({ payment }) => payment.entity.id),
    z
      .object({ transfer: z.object({ entity: z.object({ source: id }) }) })
      .transform(({ transfer }) => transfer.entity.source),
  ]),
});

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Problem(400, 'The body is not JSON.');
  }
}

/** A webhook only says where to look, so one that comes twice, late or out of order does no harm. */
export function razorpayWebhook(context: ApiContext): Router {
  return Router().post(
    '/webhooks/razorpay',
    express.raw({ type: () => true, limit: '256kb' }),
    async (request, response) => {
      const secret = context.razorpay.webhookSecret;
      if (secret === null)
        throw new Problem(403, 'Webhooks are refused because RAZORPAY_WEBHOOK_SECRET is not set.');
      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      if (!isSignedWith(secret, bytes, request.get('x-razorpay-signature') ?? '')) {
        throw new Problem(400, 'X-Razorpay-Signature does not match the body.');
      }

      // Other events, and other shops' payments, still get a 200: Razorpay disables a webhook that keeps failing.
      const body = parseJson(bytes);
      const { data: aftermath } = aftermathEventSchema.safeParse(body);
      for (const { dealId } of aftermath ? await dealsPaidBy(context.db, [aftermath.payload]) : [])
        await signalWithStart(context.temporal, payoutRun(dealId, context.runs), 'carryOn');
      const { data: news } = paymentEventSchema.safeParse(body);
      if (news) {
        const payment = news.payload.payment.entity;
        const ids = [payment.order_id, news.payload.payment_link?.entity.id].filter(
          (each) => typeof each === 'string',
        );
        const [stored] = await findDealsByProviderIds(context.db, ids);
        const hasFailed = news.event === 'payment.failed';
        if (stored && (stored.deal.status === 'ORDER_CREATED' || !hasFailed))
          await reportPayment(context, stored, payment.id, hasFailed ? null : randomUUID());
      }
      await reportAccountNews(context, parseJson(bytes));
      response.json({ status: 'ok' });
    },
  );
}
