import type Razorpay from 'razorpay';
import { z } from 'zod';
import type { Paise } from '../../shared/money.ts';
import {
  call,
  connectToRazorpay,
  list,
  PAGE_SIZE,
  postWithHeaders,
  type RazorpayAccount,
} from './razorpay-connection.ts';

export { PAGE_SIZE, type RazorpayAccount };

const orderSchema = z.object({ id: z.string(), amount: z.number(), receipt: z.string().nullish() });
const paymentSchema = z.object({
  id: z.string(),
  amount: z.number(),
  amount_refunded: z.number().default(0),
  currency: z.string(),
  status: z.string(),
  order_id: z.string().nullish(),
  error_description: z.string().nullish(),
});
const refundSchema = z.object({ id: z.string(), amount: z.number(), status: z.string() });
const linkSchema = z.object({
  id: z.string(),
  short_url: z.url({ protocol: /^https?$/ }),
  status: z.string(),
  reference_id: z.string().nullish(),
  order_id: z.string().nullish(),
  payments: z.array(z.object({ payment_id: z.string() })).nullish(),
});

export type Order = z.infer<typeof orderSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type ProviderRefund = z.infer<typeof refundSchema>;
export type PaymentLink = z.infer<typeof linkSchema>;

export interface LinkRequest {
  reference: string;
  amountPaise: Paise;
  callbackUrl: string;
  expireBySeconds: number;
}

export class RazorpayClient {
  readonly #sdk: Razorpay;

  constructor(account: RazorpayAccount) {
    this.#sdk = connectToRazorpay(account);
  }

  createOrder(receipt: string, amountPaise: Paise): Promise<Order> {
    return call(this.#sdk.orders.create({ amount: amountPaise, currency: 'INR', receipt }), orderSchema);
  }

  async findOrder(receipt: string): Promise<Order | undefined> {
    const orders = await list(this.#sdk.orders.all({ receipt, count: PAGE_SIZE }), orderSchema);
    // The filter may match a substring. Lists are newest first, and the oldest is the one that stays.
    return orders.findLast((order) => order.receipt === receipt);
  }

  paymentsOfOrder(orderId: string): Promise<Payment[]> {
    return list(this.#sdk.orders.fetchPayments(orderId), paymentSchema);
  }

  fetchPayment(paymentId: string): Promise<Payment> {
    return call(this.#sdk.payments.fetch(paymentId), paymentSchema);
  }

  pageOfPayments(fromSeconds: number, toSeconds: number, skip: number): Promise<Payment[]> {
    return list(
      this.#sdk.payments.all({ from: fromSeconds, to: toSeconds, count: PAGE_SIZE, skip }),
      paymentSchema,
    );
  }

  capture({ id, amount, currency }: Payment): Promise<Payment> {
    return call(this.#sdk.payments.capture(id, amount, currency), paymentSchema);
  }

  refundsOfPayment(paymentId: string): Promise<ProviderRefund[]> {
    return list(this.#sdk.payments.fetchMultipleRefund(paymentId, { count: PAGE_SIZE }), refundSchema);
  }

  refund(paymentId: string, amountPaise: Paise, idempotencyKey: string): Promise<ProviderRefund> {
    const headers = { 'X-Refund-Idempotency': idempotencyKey };
    const path = `/v1/payments/${paymentId}/refund`;
    return call(postWithHeaders(this.#sdk, path, { amount: amountPaise }, headers), refundSchema);
  }

  createLink({ reference, amountPaise, callbackUrl, expireBySeconds }: LinkRequest): Promise<PaymentLink> {
    const data = {
      amount: amountPaise,
      currency: 'INR',
      reference_id: reference,
      description: 'Your purchase on Underbid',
      expire_by: expireBySeconds,
      callback_url: callbackUrl,
      callback_method: 'get',
    };
    // The SDK's type for a link insists on a customer. The API does not, and Razorpay has no need of one.
    return call(this.#sdk.api.post({ url: '/payment_links', data }), linkSchema);
  }

  async findLink(reference: string): Promise<PaymentLink | undefined> {
    const request = this.#sdk.api.get({ url: '/payment_links', data: { reference_id: reference } });
    const { payment_links } = await call(request, z.object({ payment_links: z.array(linkSchema) }));
    return payment_links.find((link) => link.reference_id === reference);
  }

  fetchLink(linkId: string): Promise<PaymentLink> {
    return call(this.#sdk.paymentLink.fetch(linkId), linkSchema);
  }

  cancelLink(linkId: string): Promise<PaymentLink> {
    return call(this.#sdk.paymentLink.cancel(linkId), linkSchema);
  }
}
