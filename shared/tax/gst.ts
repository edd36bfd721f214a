import { Decimal } from 'decimal.js';
import { roundPaise, type Paise } from '../money.ts';

/** For goods that no schedule names, and so for an item whose shop has set no rate. */
export const STANDARD_RATE_PERCENT = 18;

/** A registered shop and its goods, as they stood when the deal was struck. */
export interface SellerTax {
  gstin: string;
  legalName: string;
  /** On one line. Null when the shop has given none. */
  address: string | null;
  hsn: string | null;
  ratePercent: number;
  /** False when the shop set no rate, and the standard one stands in. */
  isRateSet: boolean;
}

/** One of `shares` equal taxes that a price includes (rule 35). */
export function taxWithin(inclusivePaise: Paise, ratePercent: number, shares = 1): Paise {
  const whole = new Decimal(ratePercent).plus(100).times(shares);
  return roundPaise(new Decimal(inclusivePaise).times(ratePercent).dividedBy(whole));
}

export function taxableValue(inclusivePaise: Paise, ratePercent: number): Paise {
  return inclusivePaise - taxWithin(inclusivePaise, ratePercent);
}
