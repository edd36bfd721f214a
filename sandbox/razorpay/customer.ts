// Plays the customer and their bank: what happens outside Razorpay's API, by JSON or on the checkout page.
import express, { Router } from 'express';
import { z } from 'zod';
import { atGateway, type SandboxContext } from '../context.ts';
import { existing } from '../refusal.ts';
import { sendRazorpayRefusals } from './api.ts';
import { backOffice } from './back-office.ts';
import { checkoutPage } from './checkout-page.ts';
import { orders, type Payment } from './entities.ts';
import { sign, type PaymentOutcome } from './gateway.ts';

const attemptSchema = z
  .object({ outcome: z.enum(['captured', 'authorized', 'failed']).default('captured') })
  .prefault({});
const lateSchema = z.object({ auto_refund: z.boolean().default(true) }).prefault({});
/** A path on this site and nothing else, so that the page cannot send anyone elsewhere. */
const returnSchema = z.object({
  return_to: z
    .string()
    .max(200)
    .regex(/^\/(?!\/)[\w/-]*$/)
    .default('/'),
});

export function razorpayCustomer(context: SandboxContext): Router {
  const { db, keys } = context;
  const router = Router().use(backOffice(context));
  const json = express.json({ type: () => true, limit: '1kb' });
  const form = express.urlencoded({ limit: '1kb' });

  /** Signed after a failure too: a signature names a payment, and does not say that it was captured. */
  function checkoutProof({ id, order_id }: Payment): Record<string, string> {
    return {
      razorpay_order_id: order_id,
      razorpay_payment_id: id,
      razorpay_signature: sign(keys.keySecret, `${order_id}|${id}`),
    };
  }

  function payOrder(orderId: string, outcome: PaymentOutcome): Promise<Record<string, string>> {
    return atGateway(context, async (gateway) => checkoutProof(await gateway.payOrder(orderId, outcome)));
  }

  function payLink(linkId: string, outcome: PaymentOutcome): Promise<Record<string, string>> {
    return atGateway(context, async (gateway) => {
      const payment = await gateway.payLink(linkId, outcome);
      const { id, reference_id, status } = await gateway.link(linkId);
      return {
        razorpay_payment_id: payment.id,
        razorpay_payment_link_id: id,
        razorpay_payment_link_reference_id: reference_id,
        razorpay_payment_link_status: status,
        razorpay_signature: sign(keys.keySecret, `${id}|${reference_id}|${status}|${payment.id}`),
      };
    });
  }

  router.post('/orders/:id/pay', json, async (request, response) => {
    response.json(await payOrder(request.params.id, attemptSchema.parse(request.body).outcome));
  });

  router.post('/payment_links/:id/pay', json, async (request, response) => {
    response.json(await payLink(request.params.id, attemptSchema.parse(request.body).outcome));
  });

  router.post('/payments/:id/succeed', json, async (request, response) => {
    const { auto_refund } = lateSchema.parse(request.body);
    response.json(
      checkoutProof(
        await atGateway(context, (gateway) => gateway.succeedLate(request.params.id, auto_refund)),
      ),
    );
  });

  router.get('/checkout/:id', async (request, response) => {
    const order = existing(await orders.find(db, request.params.id));
    const closedBecause = order.status === 'paid' ? 'This order is already paid.' : null;
    response.send(
      checkoutPage({
        amountPaise: order.amount,
        closedBecause,
        backUrl: returnSchema.parse(request.query).return_to,
      }),
    );
  });

  router.post('/checkout/:id', form, async (request, response) => {
    const { return_to } = returnSchema.parse(request.query);
    const { id, status } = existing(await orders.find(db, request.params.id));
    if (status === 'paid') return response.redirect(303, return_to);
    const proof = await payOrder(id, attemptSchema.parse(request.body).outcome);
    response.redirect(303, `${return_to}?${new URLSearchParams(proof).toString()}`);
  });

  router.get('/payment_links/:id', async (request, response) => {
    const link = await atGateway(context, (gateway) => gateway.link(request.params.id));
    const closedBecause = link.status === 'created' ? null : `This payment link is ${link.status}.`;
    const hasFailed = 'failed' in request.query;
    response.send(
      checkoutPage({ amountPaise: link.amount, closedBecause, hasFailed, backUrl: link.callback_url ?? '/' }),
    );
  });

  // Like Razorpay's own page, this one calls back only once the link is paid.
  router.post('/payment_links/:id', form, async (request, response) => {
    const { id, status, callback_url } = await atGateway(context, (gateway) =>
      gateway.link(request.params.id),
    );
    if (status !== 'created') return response.redirect(303, id);
    const { outcome } = attemptSchema.parse(request.body);
    const proof = await payLink(id, outcome);
    if (outcome === 'failed') return response.redirect(303, `${id}?failed`);
    response.redirect(
      303,
      callback_url === null ? id : `${callback_url}?${new URLSearchParams(proof).toString()}`,
    );
  });

  return router.use(sendRazorpayRefusals);
}
