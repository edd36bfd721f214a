import type { Contract } from '../../shared/settlement/contract.ts';
import type { PaymentWindows, SettlementStep } from '../../shared/settlement/settlement.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import type { Authorization } from '../messages.ts';

/** Between tries at a provider that is down. */
export const LONGEST_RETRY_GAP_MS = 2 * MINUTE_MS;

export interface SettleInput {
  contract: Contract;
  /** An order opens Checkout in our page; a link is paid on Razorpay's own. */
  method: 'order' | 'link';
  windows: PaymentWindows;
}

/** What the steps of one settlement share: its terms, the signals so far, and a pen. */
export interface Deal extends SettleInput {
  heard: { authorizations: Authorization[]; isDeclined: boolean; isPaymentReported: boolean };
  record: (step: SettlementStep, occasion?: string) => Promise<void>;
}

export type Ending = Extract<
  SettlementStep,
  { event_type: 'PAYMENT_VERIFIED' | 'DEAL_DECLINED' | 'DEAL_EXPIRED' }
>;

export const DECLINED: Ending = { event_type: 'DEAL_DECLINED' };
export const expired = (cause: string): Ending => ({ event_type: 'DEAL_EXPIRED', cause });
export const paid = (paymentId: string): Ending => ({
  event_type: 'PAYMENT_VERIFIED',
  payment_id: paymentId,
});
