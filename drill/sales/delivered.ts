import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { dealViewSchema, type DealView } from '../../shared/deal/schemas.ts';
import { toPaise } from '../../shared/money.ts';
import type { Client, Clients } from '../client.ts';
import type { Testimony } from '../customer.ts';
import { scan, TO_THE_DOOR } from './parcel.ts';

const LOOK_EVERY_MS = 1_000;
const PART_REFUND_RUPEES = 100;

const disputesSchema = z.object({ items: z.array(z.object({ id: z.string(), payment_id: z.string() })) });

/** A sale whose parcel has come, and what its parties, the bank and the operator can still do to it. */
export class Delivered {
  readonly #path: string;

  constructor(
    private readonly dealId: string,
    private readonly testimony: Testimony,
    private readonly parties: Clients & Record<'buyer' | 'seller', Client>,
  ) {
    this.#path = `/api/deals/${dealId}`;
  }

  async confirm(): Promise<void> {
    await this.parties.buyer.ask(z.unknown(), 'POST', `${this.#path}/confirm`);
  }

  async awaitEnd(): Promise<void> {
    await this.#until(({ ending }) => ending !== null);
  }

  async sendBack(): Promise<void> {
    if (!(await this.#complain({ remedy: 'return' }))) return;
    const { problem } = await this.#until(({ status }) => status === 'RETURN_BOOKED');
    await this.#claimAll();
    await scan(this.parties.courier, problem?.return_awb ?? '', TO_THE_DOOR);
    await this.awaitEnd();
  }

  async takePartRefund(): Promise<void> {
    if (!(await this.#complain({ remedy: 'part_refund', amount: PART_REFUND_RUPEES }))) return;
    this.testimony.claimedPaise = toPaise(PART_REFUND_RUPEES);
    await this.parties.buyer.ask(z.unknown(), 'POST', `${this.#path}/problem/accept`);
  }

  async winBeforeOperator(): Promise<void> {
    if (!(await this.#complain({ remedy: 'contest' }))) return;
    await this.#claimAll();
    const ruling = { action: 'refund', reason: 'The drill says so.' };
    await this.parties.operator.ask(
      z.unknown(),
      'POST',
      `/api/operator/deals/${this.dealId}/rulings`,
      ruling,
    );
  }

  /** `outcome` is the site's. One that it loses comes only after the seller has been paid. */
  async chargeBack(outcome: 'won' | 'lost'): Promise<void> {
    const { sandbox } = this.parties;
    const { settlement } = await this.#until(
      (view) => outcome === 'won' || view.payout_status === 'RELEASED',
    );
    const paymentId = settlement?.payment_id;
    // The sandbox refuses a second dispute or verdict, so either is safe to repeat.
    await sandbox.send('POST', `/sandbox/razorpay/payments/${paymentId}/dispute`);
    await this.#until(({ chargebacks }) => chargebacks.length > 0);
    const { items } = await sandbox.ask(disputesSchema, 'GET', '/v1/disputes?count=100');
    if (outcome === 'lost') await this.#claimAll();
    const disputeId = items.find(({ payment_id }) => payment_id === paymentId)?.id;
    await sandbox.send('POST', `/sandbox/razorpay/disputes/${disputeId}/${outcome}`);
  }

  /** False when an outage kept the buyer past the window, and the sale stands. */
  async #complain(answer: object): Promise<boolean> {
    const { buyer, seller } = this.parties;
    if (
      !(await buyer.attempt(`${this.#path}/problem`, { reason: 'damaged', text: 'The screen is cracked.' }))
    )
      return false;
    await seller.ask(z.unknown(), 'POST', `${this.#path}/problem/answer`, answer);
    return true;
  }

  async #claimAll(): Promise<void> {
    const { amount } = await this.#until(() => true);
    Object.assign(this.testimony, {
      intendedStatus: 'REFUNDED',
      claimedPaise: toPaise(amount),
    } satisfies Partial<Testimony>);
  }

  async #until(isReady: (view: DealView) => boolean): Promise<DealView> {
    for (; ; await sleep(LOOK_EVERY_MS)) {
      const view = await this.parties.seller.ask(dealViewSchema, 'GET', this.#path);
      if (isReady(view)) return view;
    }
  }
}
