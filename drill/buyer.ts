import { z } from 'zod';
import type { NegotiationStatus } from '../shared/negotiation/schemas.ts';
import {
  checkoutOrderSchema,
  checkoutProofSchema,
  type CheckoutProof,
} from '../shared/settlement/schemas.ts';
import type { Client, StreamEvent } from './client.ts';

const ENDINGS = ['PAYMENT_VERIFIED', 'DEAL_DECLINED', 'DEAL_EXPIRED'];

/** What a buyer did and was told, for the auditor to hold the product to. */
export interface Testimony {
  story: string;
  intendedStatus: NegotiationStatus;
  /** Such as `negotiations/ID`, under /api and /ws alike. Null until the API has acknowledged it. */
  resource: string | null;
  heard: StreamEvent[];
  orderIds: string[];
  authorizedAtMs: number | null;
  chargedAtMs: number[];
  wasToldPaid: boolean;
  /** Why the story could not be played to its end. */
  error: string | null;
}

/** The deal ended before the buyer's next step. The auditor judges whether it was right to. */
export class DealEnded extends Error {}

/** The steps that stories are made of. */
export class Buyer {
  readonly testimony: Testimony;
  #listening: Promise<unknown> = Promise.resolve();

  constructor(
    story: Pick<Testimony, 'story' | 'intendedStatus'>,
    public site: Client,
    private readonly sandbox: Client,
    private readonly market: { seed: string; retailRupees: number },
  ) {
    const nothingYet = { resource: null, authorizedAtMs: null, error: null };
    this.testimony = {
      ...story,
      ...nothingYet,
      heard: [],
      orderIds: [],
      chargedAtMs: [],
      wasToldPaid: false,
    };
  }

  async signIn(): Promise<void> {
    const guest = await this.site.ask(z.object({ token: z.string() }), 'POST', '/api/auth/sign-in/anonymous');
    this.site = this.site.as(`Bearer ${guest.token}`);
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
    await this.site.ask(z.unknown(), 'POST', this.#path('start'));
    await this.#hear('DEAL_FOUND', 'NO_DEAL');
  }

  /** Returns the order's id. */
  async authorize(): Promise<string> {
    for (;;) {
      const { status, body } = await this.site.send('POST', this.#path('payment/order'));
      this.testimony.authorizedAtMs ??= Date.now();
      if (status === 409) throw new DealEnded();
      if (status !== 202) {
        const { order_id: orderId } = checkoutOrderSchema.parse(body);
        this.testimony.orderIds.push(orderId);
        return orderId;
      }
      await this.#hear('PAYMENT_ORDER_CREATED', ...ENDINGS);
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

  /** The bank takes the money for an attempt that had failed, and Razorpay leaves the refund to us. */
  async succeedLate({ razorpay_payment_id: paymentId }: CheckoutProof): Promise<void> {
    await this.sandbox.send('POST', `/sandbox/razorpay/payments/${paymentId}/succeed`, {
      auto_refund: false,
    });
    this.testimony.chargedAtMs.push(Date.now());
  }

  async verify(proof: CheckoutProof | null): Promise<void> {
    if (proof === null) return;
    const { status } = await this.site.send('POST', this.#path('payment/verify'), proof);
    if (![200, 202, 409].includes(status)) throw new Error(`a true signature was answered with ${status}`);
    this.testimony.wasToldPaid ||= status === 200;
  }

  async decline(): Promise<void> {
    await this.site.send('POST', this.#path('decline'));
    await this.awaitEnding();
  }

  async awaitEnding(): Promise<void> {
    await this.#hear(...ENDINGS);
  }

  /** One socket at a time, since two would each add the same events. */
  #hear(...types: string[]): Promise<unknown> {
    const { resource, heard } = this.testimony;
    this.#listening = this.#listening.then(() => this.site.listenUntil(`/ws/${resource}`, heard, types));
    return this.#listening;
  }

  #path(step: string): string {
    return `/api/${this.testimony.resource}/${step}`;
  }
}
