import type { Paise } from '../money.ts';
import type { RefundReason } from './schemas.ts';

export type DealState = 'open' | 'paid' | 'closed';

export interface CapturedPayment {
  id: string;
  amountPaise: Paise;
  refundedPaise: Paise;
  currency: string;
}

export function coversDeal(payment: CapturedPayment, amountPaise: Paise): boolean {
  return payment.amountPaise === amountPaise && payment.currency === 'INR' && payment.refundedPaise === 0;
}

/** Why a captured payment must go back, or null when it pays for the deal. */
export function refundReasonFor(
  deal: { state: DealState; amountPaise: Paise },
  payment: CapturedPayment,
): RefundReason | null {
  if (!coversDeal(payment, deal.amountPaise)) return 'mismatch';
  return ({ open: null, paid: 'surplus', closed: 'late' } as const)[deal.state];
}
