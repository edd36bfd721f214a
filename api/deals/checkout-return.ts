import express, { Router } from 'express';
import { checkoutProofSchema } from '../../shared/deal/payment-schemas.ts';
import { parseId } from '../http/route.ts';

/**
 * Checkout's `callback_url`. The form comes from Razorpay's origin and with no cookie, so nothing is done here:
 * the buyer is sent on to the deal's page, which verifies the proof. A failed attempt brings none.
 */
export function checkoutReturn(): Router {
  return Router().post('/deals/:id/checkout', express.urlencoded({ limit: '8kb' }), (request, response) => {
    const { data: proof } = checkoutProofSchema.safeParse(request.body);
    const query = proof ? `?${new URLSearchParams(proof).toString()}` : '';
    response.redirect(303, `/deals/${parseId(request.params.id)}${query}`);
  });
}
