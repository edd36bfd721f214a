import type Razorpay from 'razorpay';
import { z } from 'zod';
import type { Paise } from '../../shared/money.ts';
import {
  call,
  connectToRazorpay,
  history,
  list,
  oldestFirst,
  orZero,
  PAGE_SIZE,
  postWithHeaders,
  type RazorpayAccount,
} from './razorpay-connection.ts';
import { RouteClient } from './route.ts';

export { PAGE_SIZE, type RazorpayAccount };

const orderSchema = z.object({
  id: z.string(),
  amount: z.number(),
  receipt: z.string().nullish(),
  created_at: z.number(),
});
const paymentSchema = z.object({
  id: z.string(),
  amount: z.number(),
  amount_refunded: z.number().default(0),
  currency: z.string(),
  status: z.string(),
  order_id: z.string().nullish(),
  error_description: z.string().nullish(),
  /** With its GST. */
  fee: orZero,
  created_at: z.number(),
});
const refundSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.number(),
  status: z.string(),
  created_at: z.number(),
});
const disputeSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.number(),
  amount_deducted: orZero,
  /** open, under_review, won, lost or closed. */
  status: z.string(),
  phase: z.string(),
  respond_by: z.number().nullable().default(null),
  created_at: z.number(),
});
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
export type Dispute = z.infer<typeof disputeSchema>;
export type PaymentLink = z.infer<typeof linkSchema>;

export interface LinkRequest {
  reference: string;
  amountPaise: Paise;
  callbackUrl: string;
  expireBySeconds: number;
}

export class RazorpayClient {
  readonly route: RouteClient;
  readonly #sdk: Razorpay;

  constructor(account: RazorpayAccount) {
    this.#sdk = connectToRazorpay(account);
    this.route = new RouteClient(this.#sdk);
  }

  createOrder(receipt: string, amountPaise: Paise): Promise<Order> {
    return call(this.#sdk.orders.create({ amount: amountPaise, currency: 'INR', receipt }), orderSchema);
  }

  async findOrder(receipt: string): Promise<Order | undefined> {
    const orders = await history(this.#sdk.orders.all({ receipt, count: PAGE_SIZE }), orderSchema);
    // The filter may match a substring. The oldest is the one that stays.
    return orders.find((order) => order.receipt === receipt);
  }

  paymentsOfOrder(orderId: string): Promise<Payment[]> {
    return history(this.#sdk.orders.fetchPayments(orderId), paymentSchema);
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

  /** `amountPaise` is the order's. */
  capture(paymentId: string, amountPaise: Paise): Promise<Payment> {
    return call(this.#sdk.payments.capture(paymentId, amountPaise, 'INR'), paymentSchema);
  }

  /** When the whole price goes back, so does a fee that the buyer paid on top of it. */
  async withSurcharge(paymentId: string, refundPaise: Paise): Promise<Paise> {
    const { amount, fee, order_id } = await this.fetchPayment(paymentId);
    if (!order_id || refundPaise + fee !== amount) return refundPaise;
    const order = await call(this.#sdk.orders.fetch(order_id), orderSchema);
    return order.amount === refundPaise ? amount : refundPaise;
  }

  refundsOfPayment(paymentId: string): Promise<ProviderRefund[]> {
    return history(this.#sdk.payments.fetchMultipleRefund(paymentId, { count: PAGE_SIZE }), refundSchema);
  }

  refund(paymentId: string, amountPaise: Paise, idempotencyKey: string): Promise<ProviderRefund> {
    const headers = { 'X-Refund-Idempotency': idempotencyKey };
    const path = `/v1/payments/${paymentId}/refund`;
    return call(postWithHeaders(this.#sdk, path, { amount: amountPaise }, headers), refundSchema);
  }

  pageOfRefunds(fromSeconds: number, toSeconds: number, skip: number): Promise<ProviderRefund[]> {
    return list(
      this.#sdk.refunds.all({ from: fromSeconds, to: toSeconds, count: PAGE_SIZE, skip }),
      refundSchema,
    );
  }

  pageOfDisputes(skip: number): Promise<Dispute[]> {
    return list(this.#sdk.disputes.all({ count: PAGE_SIZE, skip }), disputeSchema);
  }

  /** Oldest first. Razorpay documents no filter for disputes, so all are read. A new one may shift the pages. */
  async disputesOfPayment(paymentId: string): Promise<Dispute[]> {
    const found = new Map<string, Dispute>();
    for (let skip = 0; ; skip += PAGE_SIZE) {
      const page = await this.pageOfDisputes(skip);
      for (const dispute of page) if (dispute.payment_id === paymentId) found.set(dispute.id, dispute);
      if (page.length < PAGE_SIZE) return oldestFirst([...found.values()]);
    }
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
