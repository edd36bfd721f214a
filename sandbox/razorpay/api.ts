// The part of Razorpay's API that Underbid uses, with the limits and refusals that Razorpay documents.
import express, { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { USUAL_MAX_PAYMENT_PAISE } from '../../shared/deal/caps.ts';
import { nowSeconds } from '../books.ts';
import { atGateway, type SandboxContext } from '../context.ts';
import { existing, Refusal, sendRefusals } from '../refusal.ts';
import {
  amountSchema as amount,
  disputes,
  links,
  newId,
  notesSchema as notes,
  orders,
  payments,
  refundKeys,
  refunds,
} from './entities.ts';
import { collection, filterFrom, reads } from './lists.ts';
import { routeApi } from './route-api.ts';

const OVER_THE_CAP = 'Amount exceeds maximum amount allowed.';
const SIX_MONTHS_SECONDS = 183 * 24 * 3600;

const orderSchema = z.strictObject({
  amount,
  currency: z.string().length(3),
  receipt: z.string().max(40).optional(),
  notes: notes.optional(),
});
const captureSchema = z.strictObject({ amount, currency: z.string() });
const refundSchema = z.strictObject({
  amount: amount.optional(),
  receipt: z.string().optional(),
  notes: notes.optional(),
});
const idempotencyKeySchema = z
  .string()
  .regex(/^[\w-]{10,}$/)
  .optional();
const linkSchema = z.strictObject({
  amount,
  currency: z.string().length(3).default('INR'),
  reference_id: z.string().max(40).default(''),
  description: z.string().max(2048).default(''),
  expire_by: z.int().optional(),
  callback_url: z.url().optional(),
  callback_method: z.literal('get').optional(),
});

export const sendRazorpayRefusals = sendRefusals(400, ({ message }) => ({
  error: { code: 'BAD_REQUEST_ERROR', description: message },
}));

export function requireKeys({ keys }: SandboxContext): RequestHandler {
  const expected = `Basic ${Buffer.from(`${keys.keyId}:${keys.keySecret}`).toString('base64')}`;
  return (request, _response, next) => {
    next(request.headers.authorization === expected ? undefined : new Refusal('Authentication failed', 401));
  };
}

export function razorpayApi(context: SandboxContext): Router {
  const { db, switches, maxPaymentPaise = USUAL_MAX_PAYMENT_PAISE } = context;
  const router = Router().use(requireKeys(context), switches.middleware(db), express.json());

  router.use('/orders', reads(context, orders));
  router.use('/payments', reads(context, payments));
  router.use('/refunds', reads(context, refunds));
  router.use('/disputes', reads(context, disputes));
  router.use(routeApi(context));

  router.post('/orders', async (request, response) => {
    const { receipt = null, notes = [], ...money } = orderSchema.parse(request.body);
    const faults = await switches.read(db);
    if (faults.refuse_orders || money.amount > maxPaymentPaise) throw new Refusal(OVER_THE_CAP);
    const order = await atGateway(context, async (gateway) => {
      const first =
        receipt === null ? undefined : (await orders.list(gateway.tx, { reference: receipt })).at(-1);
      if (first && faults.repeated_receipt === 'refuse') throw new Refusal('Order receipt should be unique.');
      return first && faults.repeated_receipt === 'first_order'
        ? first
        : gateway.createOrder({ ...money, receipt, notes });
    });
    response.json(order);
  });

  router.get('/orders/:id/payments', async (request, response) => {
    response.json(
      await collection(context, payments, {
        reference: existing(await orders.find(db, request.params.id)).id,
      }),
    );
  });

  router.post('/payments/:id/capture', async (request, response) => {
    const asked = captureSchema.parse(request.body);
    const captured = await atGateway(context, async (gateway) => {
      const payment = existing(await payments.find(gateway.tx, request.params.id));
      if (payment.status !== 'authorized') throw new Refusal('Only an authorized payment can be captured');
      const order = existing(await orders.find(gateway.tx, payment.order_id));
      if (asked.amount !== order.amount || asked.currency !== payment.currency) {
        throw new Refusal('Capture amount must be equal to the amount authorized');
      }
      return gateway.capture(payment);
    });
    response.json(captured);
  });

  router.get('/payments/:id/refunds', async (request, response) => {
    const { id } = existing(await payments.find(db, request.params.id));
    response.json(await collection(context, refunds, { ...filterFrom(request.query), reference: id }));
  });

  router.post('/payments/:id/refund', async (request, response) => {
    const asked = refundSchema.parse(request.body ?? {});
    const key = idempotencyKeySchema.parse(request.headers['x-refund-idempotency']);
    const fingerprint = JSON.stringify([request.params.id, asked]);
    const refund = await atGateway(context, async (gateway) => {
      const earlier = key === undefined ? undefined : await refundKeys.find(gateway.tx, `key_${key}`);
      if (earlier && earlier.request !== fingerprint)
        throw new Refusal('The key was used with another request', 409);
      if (earlier) return refunds.find(gateway.tx, earlier.refundId);

      const made = await gateway.askRefund(request.params.id, asked.amount);
      if (key !== undefined)
        await refundKeys.save(gateway.tx, { id: `key_${key}`, request: fingerprint, refundId: made.id });
      return made;
    });
    response.json(refund);
  });

  router.post('/payment_links', async (request, response) => {
    const {
      callback_url = null,
      callback_method: _get,
      expire_by,
      ...fields
    } = linkSchema.parse(request.body);
    const lifeSeconds = expire_by === undefined ? SIX_MONTHS_SECONDS : expire_by - nowSeconds();
    if (lifeSeconds < 15 * 60 || lifeSeconds > SIX_MONTHS_SECONDS) {
      throw new Refusal('expire_by must be between 15 minutes and 6 months from now');
    }
    if (fields.amount > maxPaymentPaise) throw new Refusal(OVER_THE_CAP);
    const { link_limit } = await switches.read(db);
    const id = newId('plink');
    const link = await atGateway(context, async ({ tx }) => {
      if (link_limit !== null && (await links.list(tx, { count: link_limit + 1 })).length >= link_limit)
        throw new Refusal(`test mode limit of ${link_limit} reached for payment_link`, 429);
      const isTaken =
        fields.reference_id !== '' && (await links.list(tx, { reference: fields.reference_id })).length > 0;
      if (isTaken) throw new Refusal('A payment link with this reference_id already exists');
      return links.save(tx, {
        ...fields,
        id,
        short_url: `${context.pagesUrl}/sandbox/razorpay/payment_links/${id}`,
        status: 'created',
        amount_paid: 0,
        expire_by: nowSeconds() + lifeSeconds,
        callback_url,
        payments: null,
        created_at: nowSeconds(),
      });
    });
    response.json(link);
  });

  router.get('/payment_links', async (request, response) => {
    response.json({ payment_links: await links.list(db, filterFrom(request.query)) });
  });

  router.get('/payment_links/:id', async (request, response) => {
    response.json(await atGateway(context, (gateway) => gateway.link(request.params.id)));
  });

  router.post('/payment_links/:id/cancel', async (request, response) => {
    const cancelled = await atGateway(context, async (gateway) => {
      const link = await gateway.link(request.params.id);
      if (link.status !== 'created')
        throw new Refusal(`A payment link that is ${link.status} cannot be cancelled`);
      return links.save(gateway.tx, { ...link, status: 'cancelled' });
    });
    response.json(cancelled);
  });

  return router.use(sendRazorpayRefusals);
}
