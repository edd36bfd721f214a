import { createHmac } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { MAX_UPI_PAISE } from '../../shared/deal/caps.ts';
import { nowSeconds } from '../books.ts';
import type { Faults, FaultSwitches } from '../faults.ts';
import { existing, Refusal } from '../refusal.ts';
import { queueWebhook } from '../webhooks.ts';
import { addToBalance, canSiteSpend, feeOn, SITE } from './balances.ts';
import {
  links,
  newId,
  orders,
  payments,
  refunds,
  type Link,
  type Order,
  type Payment,
  type Refund,
} from './entities.ts';

export interface SandboxKeys {
  keyId: string;
  keySecret: string;
  /** With none, no webhooks are sent. */
  webhookSecret: string | null;
}

export interface Attempt {
  outcome: 'captured' | 'authorized' | 'failed';
  method: Payment['method'];
}

const FEE_PERCENT = 2;
const NO_ERROR = { error_code: null, error_description: null, error_reason: null };
const DECLINED_BY_BANK = {
  error_code: 'BAD_REQUEST_ERROR',
  error_description: 'The bank declined this test payment.',
  error_reason: 'payment_failed',
};
const OVER_UPI_CAP = {
  ...DECLINED_BY_BANK,
  error_description: 'The amount is over the limit for UPI. Use another method.',
};

export function sign(secret: string, message: string): string {
  return createHmac('sha256', secret).update(message).digest('hex');
}

/** The lifecycles of Razorpay's orders, payments, links and refunds, within one transaction. */
export class Gateway {
  constructor(
    readonly tx: Db,
    private readonly keys: SandboxKeys,
    private readonly switches: FaultSwitches,
  ) {}

  faults(): Promise<Faults> {
    return this.switches.read(this.tx);
  }

  createOrder(fields: Pick<Order, 'amount' | 'currency' | 'receipt' | 'notes'>): Promise<Order> {
    const unpaid = { status: 'created', amount_paid: 0, amount_due: fields.amount, attempts: 0 } as const;
    return orders.save(this.tx, {
      id: newId('order'),
      entity: 'order',
      ...fields,
      ...unpaid,
      created_at: nowSeconds(),
    });
  }

  async payOrder(orderId: string, { outcome, method }: Attempt): Promise<Payment> {
    const order = existing(await orders.find(this.tx, orderId));
    const earlier = await payments.list(this.tx, { reference: orderId });
    if (order.status === 'paid') throw new Refusal('This order has already been paid');
    if (earlier.some((each) => each.status === 'authorized'))
      throw new Refusal('A payment is already authorized');
    await orders.save(this.tx, { ...order, status: 'attempted', attempts: order.attempts + 1 });
    const surcharge =
      (await this.faults()).fee_bearer === 'customer' ? feeOn(order.amount, FEE_PERCENT) : null;
    const amount = order.amount + (surcharge?.fee ?? 0);
    const isOverCap = method === 'upi' && amount > MAX_UPI_PAISE;
    const failure = isOverCap ? OVER_UPI_CAP : outcome === 'failed' && DECLINED_BY_BANK;
    const payment = await payments.save(this.tx, {
      id: newId('pay'),
      entity: 'payment',
      amount,
      currency: order.currency,
      order_id: order.id,
      method,
      ...(surcharge ?? { fee: null, tax: null }),
      captured: false,
      amount_refunded: 0,
      refund_status: null,
      notes: [],
      created_at: nowSeconds(),
      ...(failure ? { status: 'failed', ...failure } : { status: 'authorized', ...NO_ERROR }),
    });
    await this.announce(`payment.${payment.status}`, { payment });
    return outcome === 'captured' && !failure ? this.capture(payment) : payment;
  }

  async payLink(linkId: string, attempt: Attempt): Promise<Payment> {
    const link = await this.link(linkId);
    if (link.status !== 'created') throw new Refusal(`This payment link is ${link.status}`);
    const { amount, currency, reference_id: receipt } = link;
    const orderId = link.order_id ?? (await this.createOrder({ amount, currency, receipt, notes: [] })).id;
    await links.save(this.tx, { ...link, order_id: orderId });
    return this.payOrder(orderId, attempt);
  }

  async link(linkId: string): Promise<Link> {
    const link = existing(await links.find(this.tx, linkId));
    return link.status === 'created' && link.expire_by <= nowSeconds()
      ? { ...link, status: 'expired' }
      : link;
  }

  async capture(authorized: Payment): Promise<Payment> {
    const unpaid = existing(await orders.find(this.tx, authorized.order_id));
    const { fee, tax } = feeOn(unpaid.amount, FEE_PERCENT);
    const payment = await payments.save(this.tx, {
      ...authorized,
      ...NO_ERROR,
      status: 'captured',
      captured: true,
      fee,
      tax,
    });
    await addToBalance(this.tx, SITE, payment.amount - fee);
    const order = await orders.save(this.tx, {
      ...unpaid,
      status: 'paid',
      amount_paid: unpaid.amount,
      amount_due: 0,
    });
    await this.announce('payment.captured', { payment });
    await this.announce('order.paid', { payment, order });

    const [link] = order.receipt === null ? [] : await links.list(this.tx, { reference: order.receipt });
    if (link?.order_id === order.id) {
      const entry = { payment_id: payment.id, amount: payment.amount, status: 'captured' } as const;
      const paid = {
        status: 'paid',
        amount_paid: link.amount,
        payments: [...(link.payments ?? []), entry],
      } satisfies Partial<Link>;
      const payment_link = await links.save(this.tx, { ...link, ...paid });
      await this.announce('payment_link.paid', { payment_link, order, payment });
    }
    return payment;
  }

  /** The bank answers at last. On an order that is already paid, Razorpay gives the money back by itself. */
  async succeedLate(paymentId: string, isAutoRefunded: boolean): Promise<Payment> {
    const failed = existing(await payments.find(this.tx, paymentId));
    if (failed.status !== 'failed') throw new Refusal('Only a failed payment can succeed late');
    const isSurplus = existing(await orders.find(this.tx, failed.order_id)).status === 'paid';
    if (!isSurplus || !isAutoRefunded) return this.capture(failed);
    await addToBalance(this.tx, SITE, failed.amount);
    await this.refund({ ...failed, ...NO_ERROR }, failed.amount, 'processed');
    return existing(await payments.find(this.tx, paymentId));
  }

  /** By the API or from the dashboard. With no amount, all that is left goes back. */
  async askRefund(paymentId: string, asked: number | undefined): Promise<Refund> {
    const faults = await this.faults();
    const payment = existing(await payments.find(this.tx, paymentId));
    const left = payment.amount - payment.amount_refunded;
    const amount = asked ?? left;
    if (payment.status !== 'captured') throw new Refusal('Only a captured payment can be refunded');
    if (amount > left) throw new Refusal('The refund amount provided is greater than amount captured');
    if (faults.refunds === 'refused') throw new Refusal('The payment is too old to be refunded');
    if (faults.refunds === 'low_balance' || !(await canSiteSpend(this.tx, faults, amount)))
      throw new Refusal('Your account does not have enough balance to carry out the refund operation.');
    return this.refund(payment, amount, faults.refunds);
  }

  private async refund(unrefunded: Payment, amount: number, status: Refund['status']): Promise<Refund> {
    const refund = await refunds.save(this.tx, {
      id: newId('rfnd'),
      entity: 'refund',
      amount,
      currency: unrefunded.currency,
      payment_id: unrefunded.id,
      status,
      created_at: nowSeconds(),
    });
    const refunded = unrefunded.amount_refunded + amount;
    const progress =
      refunded === unrefunded.amount
        ? ({ status: 'refunded', refund_status: 'full' } as const)
        : ({ refund_status: 'partial' } as const);
    const payment =
      status === 'failed'
        ? unrefunded
        : await payments.save(this.tx, { ...unrefunded, amount_refunded: refunded, ...progress });
    if (status !== 'failed') await addToBalance(this.tx, SITE, -amount);
    await this.announce('refund.created', { refund, payment });
    if (status !== 'pending') await this.announce(`refund.${status}`, { refund, payment });
    return refund;
  }

  async processRefund(refundId: string): Promise<Refund> {
    const pending = existing(await refunds.find(this.tx, refundId));
    if (pending.status !== 'pending') throw new Refusal('This refund is not pending');
    const refund = await refunds.save(this.tx, { ...pending, status: 'processed' });
    await this.announce('refund.processed', {
      refund,
      payment: existing(await payments.find(this.tx, refund.payment_id)),
    });
    return refund;
  }

  async announce(event: string, entities: Record<string, object>): Promise<void> {
    if (this.keys.webhookSecret === null) return;
    const payload = Object.fromEntries(Object.entries(entities).map(([name, entity]) => [name, { entity }]));
    const contains = Object.keys(entities);
    const body = JSON.stringify({
      entity: 'event',
      account_id: 'acc_Sandbox0000000',
      event,
      contains,
      payload,
      created_at: nowSeconds(),
    });
    const headers = {
      'x-razorpay-signature': sign(this.keys.webhookSecret, body),
      'x-razorpay-event-id': newId('evt'),
    };
    await queueWebhook(this.tx, this.switches, { path: '/webhooks/razorpay', headers, body });
  }
}
