import { ApplicationFailure } from '@temporalio/common';
import Razorpay from 'razorpay';
import { z } from 'zod';
import type { Paise } from '../../shared/money.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { PROVIDER_CALL_MS } from '../attempt-time.ts';

export interface RazorpayAccount {
  keyId: string;
  keySecret: string;
  baseUrl: string;
}

export const PAGE_SIZE = 100;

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
const httpErrorSchema = z.object({
  statusCode: z.number(),
  error: z.object({ description: z.string() }).optional().catch(undefined),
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

/** The SDK's axios instance. It is untyped, and the only place to set a host, a time-out or a header. */
interface Transport {
  defaults: { baseURL: string; timeout: number };
  post(
    path: string,
    body: object,
    config: { headers: object; validateStatus: null },
  ): Promise<{ status: number; data: object }>;
}

function asFailure(thrown: unknown): ApplicationFailure {
  const parsed = httpErrorSchema.safeParse(thrown);
  // On a reset or a time-out the SDK throws a TypeError of its own. The outcome is then unknown.
  if (!parsed.success) return ApplicationFailure.retryable('Razorpay did not answer', PROVIDER_UNAVAILABLE);
  const { statusCode, error } = parsed.data;
  const isPassing = statusCode >= 500 || [408, 409, 429].includes(statusCode) || !error;
  return isPassing
    ? ApplicationFailure.retryable(`Razorpay answered ${statusCode}`, PROVIDER_UNAVAILABLE)
    : ApplicationFailure.nonRetryable(error.description.slice(0, 200), PROVIDER_REFUSED);
}

async function call<Reply>(request: Promise<unknown>, schema: z.ZodType<Reply>): Promise<Reply> {
  const reply = schema.safeParse(await request.catch((thrown: unknown) => Promise.reject(asFailure(thrown))));
  if (reply.success) return reply.data;
  throw ApplicationFailure.retryable('Razorpay sent a reply that we cannot read', PROVIDER_UNAVAILABLE);
}

async function list<Item>(request: Promise<unknown>, item: z.ZodType<Item>): Promise<Item[]> {
  return (await call(request, z.object({ items: z.array(item) }))).items;
}

/** Razorpay through its SDK, with every reply checked and every error sorted into "retry" or "refused". */
export class RazorpayClient {
  readonly #sdk: Razorpay;
  readonly #transport: Transport;

  constructor({ keyId, keySecret, baseUrl }: RazorpayAccount) {
    this.#sdk = new Razorpay({ key_id: keyId, key_secret: keySecret });
    this.#transport = Reflect.get(this.#sdk.api, 'rq') as Transport;
    Object.assign(this.#transport.defaults, { baseURL: baseUrl, timeout: PROVIDER_CALL_MS });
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

  /** The SDK's own refund call drops the idempotency header, so this one goes through its transport. */
  refund(paymentId: string, amountPaise: Paise, idempotencyKey: string): Promise<ProviderRefund> {
    const config = { headers: { 'X-Refund-Idempotency': idempotencyKey }, validateStatus: null };
    const request = this.#transport
      .post(`/v1/payments/${paymentId}/refund`, { amount: amountPaise }, config)
      .then(({ status, data }) => (status === 200 ? data : Promise.reject({ ...data, statusCode: status })));
    return call(request, refundSchema);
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
