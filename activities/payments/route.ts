import { ApplicationFailure } from '@temporalio/common';
import type Razorpay from 'razorpay';
import { z } from 'zod';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import type { Paise } from '../../shared/money.ts';
import { call, history, list, orZero, PAGE_SIZE } from './razorpay-connection.ts';

const transferSchema = z.object({
  id: z.string(),
  /** The payment. */
  source: z.string(),
  recipient: z.string(),
  amount: z.number(),
  amount_reversed: orZero,
  /** created, pending, processed, failed, reversed or partially_reversed. */
  status: z.string(),
  on_hold: z.boolean(),
  settlement_status: z.string().nullable().default(null),
  /** With its GST, as in all of Razorpay's entities. It is charged once the transfer is processed. */
  fees: orZero,
  created_at: z.number(),
});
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

/** An account without Route refuses every call about transfers, and its refunds must still be noticed. */
export function noneWithoutRoute(error: unknown): Transfer[] {
  if (error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED) return [];
  throw error;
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

  pageOfTransfers(fromSeconds: number, toSeconds: number, skip: number): Promise<Transfer[]> {
    return list(
      this.#sdk.transfers.all({ from: fromSeconds, to: toSeconds, count: PAGE_SIZE, skip }),
      transferSchema,
    );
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

  reverse(transferId: string, amountPaise: Paise): Promise<Reversal> {
    return call(this.#sdk.transfers.reverse(transferId, { amount: amountPaise }), reversalSchema);
  }
}
