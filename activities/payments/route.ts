import type Razorpay from 'razorpay';
import { z } from 'zod';
import type { Paise } from '../../shared/money.ts';
import { call, history, list, orZero, PAGE_SIZE } from './razorpay-connection.ts';

const transferSchema = z
  .object({
    id: z.string(),
    recipient: z.string(),
    amount: z.number(),
    amount_reversed: orZero,
    /** created, pending, processed, failed, reversed or partially_reversed. */
    status: z.string(),
    on_hold: z.boolean(),
    settlement_status: z.string().nullable().default(null),
    /** With its GST, as in all of Razorpay's entities. It is charged once the transfer is processed. */
    fees: orZero,
    // Empty notes come as [], {} or null.
    notes: z.object({ deal_id: z.string() }).nullable().catch(null),
    error: z.object({ description: z.string().nullish() }).nullish(),
    created_at: z.number(),
  })
  .transform(({ notes, error, ...transfer }) => ({
    ...transfer,
    deal_id: notes?.deal_id ?? null,
    error_description: error?.description ?? null,
  }));
const reversalSchema = z.object({
  id: z.string(),
  transfer_id: z.string(),
  amount: z.number(),
  created_at: z.number(),
});

export type Transfer = z.infer<typeof transferSchema>;
export type Reversal = z.infer<typeof reversalSchema>;

export interface TransferRequest {
  accountId: string;
  amountPaise: Paise;
  dealId: string;
}

/** Razorpay Route. Neither a transfer nor a reversal has an idempotency key, so a caller looks before it acts. */
export class RouteClient {
  readonly #sdk: Razorpay;

  constructor(sdk: Razorpay) {
    this.#sdk = sdk;
  }

  transfersOfPayment(paymentId: string): Promise<Transfer[]> {
    return history(this.#sdk.payments.fetchTransfer(paymentId), transferSchema);
  }

  pageOfTransfers(skip: number): Promise<Transfer[]> {
    return list(this.#sdk.transfers.all({ count: PAGE_SIZE, skip }), transferSchema);
  }

  fetchTransfer(transferId: string): Promise<Transfer> {
    return call(this.#sdk.transfers.fetch(transferId), transferSchema);
  }

  /** Held with no date, since a dated hold ends by itself whatever has gone wrong. */
  async transfer(paymentId: string, { accountId, amountPaise, dealId }: TransferRequest): Promise<Transfer> {
    const transfers = [
      { account: accountId, amount: amountPaise, currency: 'INR', on_hold: true, notes: { deal_id: dealId } },
    ];
    const request = this.#sdk.payments.transfer(paymentId, { transfers });
    return (await call(request, z.object({ items: z.tuple([transferSchema]) }))).items[0];
  }

  release(transferId: string): Promise<Transfer> {
    return call(this.#sdk.transfers.edit(transferId, { on_hold: false }), transferSchema);
  }

  hold(transferId: string): Promise<Transfer> {
    return call(this.#sdk.transfers.edit(transferId, { on_hold: true }), transferSchema);
  }

  reverse(transferId: string, amountPaise: Paise): Promise<Reversal> {
    return call(this.#sdk.transfers.reverse(transferId, { amount: amountPaise }), reversalSchema);
  }

  reversalsOfTransfer(transferId: string): Promise<Reversal[]> {
    const request = this.#sdk.api.get({
      url: `/transfers/${transferId}/reversals`,
      data: { count: PAGE_SIZE },
    });
    return history(request, reversalSchema);
  }
}
