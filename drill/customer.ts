import type { Party } from '../shared/deal/events.ts';
import type { NegotiationStatus } from '../shared/negotiation/schemas.ts';
import type { CheckoutProof } from '../shared/deal/payment-schemas.ts';
import type { Client, StreamEvent } from './client.ts';

export const ENDINGS = ['PAYMENT_VERIFIED', 'DEAL_DECLINED', 'DEAL_EXPIRED'];

/** A deal looks for payments once more as it ends. One that comes after that needs a webhook or reconciliation. */
export const AFTER_LAST_LOOK_MS = 3_000;

type Proof = Pick<CheckoutProof, 'razorpay_payment_id' | 'razorpay_signature'>;

/** What a buyer did and was told, for the auditor to hold the product to. */
export interface Testimony {
  story: string;
  /** NO_HOLD is a chat in which no price was ever accepted. */
  intendedStatus: NegotiationStatus | 'NO_HOLD';
  /** Such as `negotiations/ID`, under /api and /ws alike. Null until the API has acknowledged it. */
  resource: string | null;
  heard: StreamEvent[];
  orderIds: string[];
  linkIds: string[];
  authorizedAtMs: number | null;
  chargedAtMs: number[];
  wasToldPaid: boolean;
  /** Who asked to end the deal, if anyone did. */
  calledOffBy: Party | null;
  /** What the story says goes back after delivery, by a refund or a chargeback. */
  claimedPaise: number;
  /** How many offers the buyer made in a chat. */
  offers: number;
  /** Why the story could not be played to its end. */
  error: string | null;
}

/** The deal ended before the buyer's next step. The auditor judges whether it was right to. */
export class DealEnded extends Error {}

/** The steps that a buyer takes at either door. */
export class Customer {
  readonly testimony: Testimony;
  #listening: Promise<unknown> = Promise.resolve();

  constructor(
    story: Pick<Testimony, 'story' | 'intendedStatus'>,
    public site: Client,
    protected readonly sandbox: Client,
  ) {
    const nothingYet = {
      resource: null,
      authorizedAtMs: null,
      error: null,
      wasToldPaid: false,
      calledOffBy: null,
      claimedPaise: 0,
      offers: 0,
    };
    this.testimony = { ...story, ...nothingYet, heard: [], orderIds: [], linkIds: [], chargedAtMs: [] };
  }

  async signIn(): Promise<void> {
    this.site = await this.site.asGuest();
  }

  /** The bank takes the money for an attempt that had failed, and Razorpay leaves the refund to us. */
  async succeedLate({ razorpay_payment_id: paymentId }: Proof): Promise<void> {
    await this.sandbox.send('POST', `/sandbox/razorpay/payments/${paymentId}/succeed`, {
      auto_refund: false,
    });
    this.testimony.chargedAtMs.push(Date.now());
  }

  async verify(proof: Proof | null): Promise<void> {
    if (proof === null) return;
    const { status } = await this.site.send('POST', this.path('payment/verify'), proof);
    if (![200, 202, 409].includes(status)) throw new Error(`a true signature was answered with ${status}`);
    this.testimony.wasToldPaid ||= status === 200;
  }

  async decline(): Promise<void> {
    this.testimony.calledOffBy = 'buyer';
    await this.site.attempt(this.path('decline'));
    await this.awaitEnding();
  }

  async awaitEnding(): Promise<void> {
    await this.hear(...ENDINGS);
  }

  protected hear(...types: string[]): Promise<unknown> {
    return this.hearUntil((event) => types.includes(event.event_type));
  }

  /** One socket at a time, since two would each add the same events. */
  protected hearUntil(isAwaited: (event: StreamEvent) => boolean): Promise<unknown> {
    const { resource, heard } = this.testimony;
    this.#listening = this.#listening.then(() => this.site.listenUntil(`/ws/${resource}`, heard, isAwaited));
    return this.#listening;
  }

  protected path(step: string): string {
    return `/api/${this.testimony.resource}/${step}`;
  }
}
