// Plays the customer and their bank: what happens outside Razorpay's API, by JSON or on the checkout page.
import express, { Router } from 'express';
import { z } from 'zod';
import { atGateway, type SandboxContext } from '../context.ts';
import { existing } from '../refusal.ts';
import { sendRazorpayRefusals } from './api.ts';
import { backOffice } from './back-office.ts';
import { callbackPage, checkoutPage } from './checkout-page.ts';
import { orders, type Payment } from './entities.ts';
import { sign, type Attempt } from './gateway.ts';

const attemptSchema = z
  .object({
    outcome: z.enum(['captured', 'authorized', 'failed']).default('captured'),
    method: z.enum(['card', 'upi']).default('card'),
  })
  .prefault({});
const lateSchema = z.object({ auto_refund: z.boolean().default(true) }).prefault({});
/** A path on this site and nothing else, so that the page cannot send anyone elsewhere. */
const pathSchema = z
  .string()
  .max(200)
  .regex(/^\/(?!\/)[\w/-]*$/);
const checkoutOptionsSchema = z.object({
  return_to: pathSchema.default('/'),
  callback_url: pathSchema.optional(),
  timeout: z.coerce.number().int().positive().optional(),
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

  function payLink(linkId: string, attempt: Attempt): Promise<Record<string, string>> {
    return atGateway(context, async (gateway) => {
      const payment = await gateway.payLink(linkId, attempt);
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
    const attempt = attemptSchema.parse(request.body);
    response.json(
      checkoutProof(await atGateway(context, (gateway) => gateway.payOrder(request.params.id, attempt))),
    );
  });

  router.post('/payment_links/:id/pay', json, async (request, response) => {
    response.json(await payLink(request.params.id, attemptSchema.parse(request.body)));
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
    const { return_to, timeout } = checkoutOptionsSchema.parse(request.query);
    const order = existing(await orders.find(db, request.params.id));
    // As in Checkout, the time-out is the browser's: the order itself can still be paid.
    if (timeout) response.set('Refresh', `${timeout}; url=${return_to}`);
    const closedBecause = order.status === 'paid' ? 'This order is already paid.' : null;
    response.send(
      checkoutPage({
        amountPaise: order.amount,
        closedBecause,
        backUrl: return_to,
      }),
    );
  });

  router.post('/checkout/:id', form, async (request, response) => {
    const { return_to, callback_url } = checkoutOptionsSchema.parse(request.query);
    const { id, status } = existing(await orders.find(db, request.params.id));
    if (status === 'paid') return response.redirect(303, return_to);
    const attempt = attemptSchema.parse(request.body);
    const payment = await atGateway(context, (gateway) => gateway.payOrder(id, attempt));
    const proof = checkoutProof(payment);
    if (callback_url) {
      const failure = payment.error_description;
      return response.send(callbackPage(callback_url, failure ? { 'error[description]': failure } : proof));
    }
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
    const proof = await payLink(id, attemptSchema.parse(request.body));
    if (proof.razorpay_payment_link_status !== 'paid') return response.redirect(303, `${id}?failed`);
    response.redirect(
      303,
      callback_url === null ? id : `${callback_url}?${new URLSearchParams(proof).toString()}`,
    );
  });

  return router.use(sendRazorpayRefusals);
}
