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

/** A buyer who wants the invoice in a business's name. */
export interface BuyerTax {
  gstin: string;
  businessName: string | null;
}

/**
 * A price less the GST within it (rule 35). The tax is an even number of paise, so that CGST and SGST are equal
 * and the value is the same wherever the goods go.
 */
export function taxableValue(inclusivePaise: Paise, ratePercent: number): Paise {
  const tax = new Decimal(inclusivePaise).times(ratePercent).dividedBy(new Decimal(ratePercent).plus(100));
  return inclusivePaise - roundPaise(tax, 2);
}
