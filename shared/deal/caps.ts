// What Razorpay takes in one payment. A hand-over in person has no cap.
import { formatPaise, type Paise } from '../money.ts';

/** For cards and netbanking, until Razorpay raises an account's cap. */
export const USUAL_MAX_PAYMENT_PAISE: Paise = 5_00_000_00;
export const MAX_UPI_PAISE: Paise = 1_00_000_00;

export function describeCap(maxPaymentPaise: Paise): string {
  return `${formatPaise(maxPaymentPaise)}, the most that can be paid online`;
}

/** Null when the amount can be paid online. */
export function whyUnpayable(amountPaise: Paise, maxPaymentPaise: Paise): string | null {
  return amountPaise > maxPaymentPaise
    ? `${formatPaise(amountPaise)} is over ${describeCap(maxPaymentPaise)}.`
    : null;
}
