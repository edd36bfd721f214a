import { z } from 'zod';
import {
  checkoutOrderSchema,
  checkoutProofSchema,
  type CheckoutProof,
} from '../shared/deal/payment-schemas.ts';
import type { Client } from './client.ts';
import { Customer, DealEnded, ENDINGS, type Testimony } from './customer.ts';

/** The steps that the Buy door's stories are made of. */
export class Buyer extends Customer {
  constructor(
    story: Pick<Testimony, 'story' | 'intendedStatus'>,
    site: Client,
    sandbox: Client,
    private readonly market: { seed: string; retailRupees: number },
  ) {
    super(story, site, sandbox);
  }

  /** With a budget of the retail price some seller always fits. */
  async negotiate(shareOfRetail = 1): Promise<void> {
    const { seed, retailRupees } = this.market;
    const created = await this.site.ask(
      z.object({ negotiation_id: z.string() }),
      'POST',
      '/api/negotiations',
      {
        product: 'Laptop',
        reference_price: retailRupees,
        budget: Math.round(retailRupees * shareOfRetail),
        max_delivery_days: 30,
        price_weight: 0.6,
        delivery_weight: 0.25,
        warranty_weight: 0.15,
        seed,
      },
    );
    this.testimony.resource = `negotiations/${created.negotiation_id}`;
    await this.site.ask(z.unknown(), 'POST', this.path('start'));
    await this.hear('DEAL_FOUND', 'NO_DEAL');
  }

  /** Returns the order's id. */
  async authorize(): Promise<string> {
    for (;;) {
      const { status, body } = await this.site.send('POST', this.path('payment/order'));
      this.testimony.authorizedAtMs ??= Date.now();
      if (status === 409) throw new DealEnded();
      if (status !== 202) {
        const { order_id: orderId } = checkoutOrderSchema.parse(body);
        this.testimony.orderIds.push(orderId);
        return orderId;
      }
      await this.hear('PAYMENT_ORDER_CREATED', ...ENDINGS);
    }
  }

  async failToPay(orderId: string): Promise<CheckoutProof> {
    const path = `/sandbox/razorpay/orders/${orderId}/pay`;
    return this.sandbox.ask(checkoutProofSchema, 'POST', path, { outcome: 'failed' });
  }

  /** Null when the payment went through but Checkout's result was lost, so that the repeat was refused. */
  async pay(orderId: string, outcome: 'captured' | 'authorized' = 'captured'): Promise<CheckoutProof | null> {
    const { body } = await this.sandbox.send('POST', `/sandbox/razorpay/orders/${orderId}/pay`, { outcome });
    this.testimony.chargedAtMs.push(Date.now());
    return checkoutProofSchema.safeParse(body).data ?? null;
  }
}
